/** The common parts of the front end's menus, in the notation of `classesOf`. */
export const menuClasses = `
WXFE_BaseItemDesc 39ad4ae051594a44b2aed9b385f321a8 str: ItemName EnableId ControllerId; ref[]: ChildrenItems
WXFE_BaseGfxItemDesc < WXFE_BaseItemDesc 75fe357bc083b3428723760f80d319f2 f32x3: Position Scale Orientation;
  enum: Anim_Incoming Anim_Outgoing; str: Anim_Spot; enum: Audio_Incoming Audio_Outgoing; str: Audio_Spot;
  u32: Delay_Incoming Delay_Outgoing; f32: FontSizeOverride; i32: LayerOffset; bool: LOCKED
WXFE_BaseInputItemDesc < WXFE_BaseGfxItemDesc 4d08d6958b846c4ba00bb066c08ce00d
  str: ToolTipId Navigate_Left Navigate_Right Navigate_Up Navigate_Down;
  enum: Anim_Activated Anim_Highlighted Audio_Activated Audio_Highlighted
WXFE_MenuDescription < WXFE_BaseGfxItemDesc 78539868a02d3843a8944a63aedd111a enum: BorderType; bool: BorderAutoSize;
  f32: BorderEdgeSize; str[]: Messages_BeforeMenuDisplayed Messages_AfterMenuDisplayed Messages_MenuGoingAway
  Messages_CancelPressed Messages_AcceptPressed; str: DefaultSelectedItem; u8x4: FullScreenColour
WXFE_TextBoxDesc < WXFE_BaseInputItemDesc ffdc3c4a48a59842833f9a5537968442 str: FontName TextGameDataId;
  enum: Border_Normal Border_Disabled Border_Highlight Border_Active Justification; f32: BorderSize AutoScrollSpeed;
  u32: AutoScrollDelay; bool: AutoScale; enum: Colour_Front Colour_Front_Edit Colour_Front_Highlight
  Colour_Front_Disabled Colour_Back_Highlight Colour_Back_Disabled Colour_Back_Edit Colour_Back TextAnim;
  u32: TextAnimSeed; str: VisibilityId>=2
WXFE_ButtonHelpDesc < WXFE_TextBoxDesc d3f5b0c7ef0228408a063a2822f0b927
WXFE_TextEditBoxDesc < WXFE_TextBoxDesc 5a5de05fa55c21479ef92cfc137eff89
  str[]: Messages_Highlighted Messages_Selected Messages_Edited Messages_NewChar;
  u32: MaxTextWidthChars MaxTextWidthPixels; bool: PassWord; str: InvalidChars; bool: AutoActive NumbersOnly;
  str: SoftwareKeyboardTitleID
WXFE_MenuButtonDesc < WXFE_BaseInputItemDesc 7863b3f75522964db580905ffd84e072 str: ResourceName;
  str[]: Messages_Highlighted Messages_Selected; enum: Border_Normal Border_Disabled Border_Highlight;
  bool: SquareButton BorderBehind OnRelease; enum: ColourFRONT_Normal ColourFRONT_Highlight ColourFRONT_Disabled
  ColourBACK_Normal ColourBACK_Highlight ColourBACK_Disabled
WXFE_InputDesc < WXFE_BaseInputItemDesc 5b5a2d3df66fb146930a0fe3c8dffe18
  str[]: Messages_Selected Messages_Cancel Messages_Left Messages_Right Messages_Up Messages_Down
WXFE_MeshObjectDesc < WXFE_BaseGfxItemDesc ed8b918497af9f4db414f2fe52f5eaaf str: MeshName Anim_In_Mesh Audio_In_Mesh;
  u32: Delay_In_Mesh; str: Anim_Spot_Mesh Audio_Spot_Mesh Anim_Out_Mesh Audio_Out_Mesh; u32: Delay_Out_Mesh;
  str: Anim_Looping_Mesh Audio_Looping_Mesh; bool: Lighting;
  str: ScaleResourceID PositionResourceID OrientationResourceID WaitingGfxResource;
  f32x3: WaitingScale WaitingPosition; u32: WaitTime
WXFE_MeshObjectParticleDesc < WXFE_MeshObjectDesc 5cf90e701f14ad4d803f5a3ef1b4e185 str[]: EffectNames LocatorNames;
  u32[]: SpawnDelay SpawnLoopTime; i32: ParticleLayerOffset
WXFE_ImageViewDesc < WXFE_BaseGfxItemDesc f7d5abff164d3d4ab49199f369d42676 enum: Border; str: ImageId DefaultImageId;
  u8x4: Colour; u32: WaitTime
WXFE_ScrollingTextDesc < WXFE_BaseGfxItemDesc 7bcb2594246ab34aa261be9ab1c196bf enum: Border;
  str: TextResourceID Font; enum: Colour_Front Colour_Back; f32: Speed;
  bool: Wrap ScrollForward AlwaysScroll DisplayInvites DisplayFriendRequest
WXFE_NewsFeedScrollingTextDesc < WXFE_ScrollingTextDesc a19e5c715f9b274cae9710193dbd2101
WXFE_TitleControlDesc < WXFE_BaseGfxItemDesc b24adf1225a9134086cc354db371f024 str: TextResourceID;
  enum: FrontColour BackColour TextAnim; u32: TextAnimSeed

WXFE_ListControlDesc < WXFE_BaseInputItemDesc c6e51c860a04b44cb61366173d877279 str: GameDataId;
  str[]: Messages_Highlighted; f32: BorderSize; bool: AutoScroll; f32: LoopContents; bool: SortContents;
  enum: Border_Normal Border_Disabled Border_Highlight; f32: Arrow_ScaleX Arrow_ScaleY;
  u8x4: Arrow_Colour_Normal Arrow_Colour_Highlight Arrow_Colour_ShadowNormal Arrow_Colour_ShadowHighlight;
  str: IndexID
WXFE_ListDetailDesc < WXFE_BaseInputItemDesc afe33e9a2e9723448a690951762c1661 str: ListDataId;
  str[]: Messages_Highlighted; i32: Index
WXFE_ListBoxContents 0f71a0d4ef31ae488cf5e698ca2dc61a ref[]: Rows; u32: TotalRows>=2 VirtualOffset>=2;
  bool: VirtualEnabled>=2; u32: CallBack>=2
WXFE_ListBoxRows 5813300f8484c24c82bc9d461d33f295 enum: Border_Normal Border_Highlight Border_Disabled;
  bool: BorderFitContents; enum: Anim_Highlight Anim_Clicked;
  str[]: Messages_Selected Messages_RightClick Messages_Highlighted Messages_Left Messages_Right; f32x3: Orientation;
  f32: RowHeight BorderHeightAdjust BorderWidthAdjust GapBetweenItems; bool: Decorative; str: Sort Index Enable;
  ref[]: Columns
WXFE_Columns 493e5e4db97d944ab7d9fa604a27a91d
WXFE_StringColumns < WXFE_Columns 0c7d1d2719dd1b4896a55d9a247db648 str: Text Font; f32: FontSize Width;
  bool: WidthIsInPercent ScaleTextToFit KeepWhiteSpace; enum: Justification ColourFRONT_Normal ColourFRONT_Highlight
  ColourFRONT_Disabled ColourBACK_Normal ColourBACK_Highlight ColourBACK_Disabled TextAnim; u32: TextAnimSeed;
  bool: KeepJustification
WXFE_StringTableColumns < WXFE_StringColumns 22fa45d00e4c4c4e8591e3ae04a380a1 bool: CallBack
WXFE_GapColumns < WXFE_Columns c639c5b75d3fcf48916d49bd2b57de99 f32: GapWidth; bool: ExpandToFitAvailableSpace;
  enum: GapType; u8x4: Colour_Normal Colour_Highlight Colour_Disabled
WXFE_IconColumns < WXFE_Columns 9b5581877f038245a00cf394014a13f2 str: IconName; f32: ScaleX ScaleY; bool: AutoScale;
  f32: WidthAdjust; bool: InvisibleToBorder; u8x4: Colour_Normal Colour_Highlight Colour_Disabled; str[]: Messages
WXFE_HighlightIconColumns < WXFE_IconColumns 1215c15c0c1ba64cb371d614dc235600 bool: TakeUpSpaceWhenNotHighlight
`;
