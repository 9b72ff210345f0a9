/** Data banks, scenes, geometry, shaders and images, in the notation of `classesOf`. */
export const engineClasses = `
XDataBank ac61e69341d92a44a18ee99b795879dc u8: Section; ref[]: IntResources UintResources StringResources
  FloatResources VectorResources ContainerResources StringTableResources ColorResources
XResourceDetails f25675e795a41a498563006ce2577244 str: Name; u32: Flags
XIntResourceDetails < XResourceDetails 8d9b887d142c5e44961f5e0e5520416a i32: Value
XUintResourceDetails < XResourceDetails 7c11e593da8afb4ab17a668d0bdd15e6 u32: Value
XStringResourceDetails < XResourceDetails 7258dc7ca32ccc4fae66431071e5ce67 str: Value
XFloatResourceDetails < XResourceDetails 5f9d88083980ea4cba5b9c059ac0570e f32: Value
XVectorResourceDetails < XResourceDetails 63451f07b38c9649b79fb0f5caec9d99 f32x3: Value
XContainerResourceDetails < XResourceDetails 20bfb6e00bf82943b6eb1998ed8aec1f ref: Value
XColorResourceDetails < XResourceDetails 7bba0478fdc68e4eafff8e266b6a5544 u8x4: Value

XNode 2b8b1ebf5d02b24eb93705575e5771d3 f32x4: Bounds; enum: BoundMode; str: Name
XInteriorNode < XNode a907e38b05b753479d8055f01b2122f8 ref[]: Children
XGroup < XInteriorNode aecdd0deb74de24284a78bc056730ba7 ref: Core
XBinModifier < XGroup 9bc93be277df42459f75be560952b306 i8: OpaqueModifier TransparentModifier
XSkin < XInteriorNode 9d388c42f7f4bd41aa94359ead62df6e ref: Skeleton
XBone < XInteriorNode 87fe0f0ded0ba447a5ef72e1f7496954 f32x16: PoseMatrix Transform; bool: Affine
XShape < XNode 2e019ff300de1b459b10cb09402f24b4 u32: Flags; ref: Shader Geometry; u32: SortKey>=2;
  ref[]: Parameters>=3; ref: PreRenderFunc>=4 PostRenderFunc>=4
XSkinShape < XShape b3c4abc8a092044eb537f7c3a403ff5a ref[]: Bones
XSceneCamera < XNode ee2fb61edd6a054181fc65f0e70542bb f32: FocalLength NearClip FarClip; f32x2: Aperture
XCore 84942a34c887474db5a276a71267e169
XChildSelector < XCore ea6e448ed9067345abd099632618c817 u32: SelectedChild
XMatrix < XCore 192d67510ab4084eb83672a4cc51a649 f32x12: Matrix; u32: Flags
XTransform < XMatrix 0800bf6fc85107449ba000864b1a0a8e f32x3: Translate Rotate Scale; enum: RotateOrder
XJointTransform < XTransform 87ea5227d4baec48af9286470a92b186 f32x3: RotateAxis JointOrientation

XGeometry b9f9235b3fefe04db7a987367921a69d f32x6: BoundBox; enum: BoundMode; ref: VertexShader>=2
XGeoSet < XGeometry 977133f17ef5cb4a977063794a52deae u32: Flags PrimitiveCount;
  ref: CoordSet NormalSet ColorSet TexCoordSet WeightSet
XIndexedGeoSet < XGeoSet 1bbbd17d505a6642bfd69c66cb7eea47 ref: IndexSet
XIndexedTriangleSet < XIndexedGeoSet a14f5099d2c2884e972c38194b782488
XSpriteSet < XGeometry 7376ec4047fb314ba3fcf96ec0c4bbba u8[]: FrameNumber; f32x3[]: Position; f32[]: Rotation;
  f32x2[]: Size; u8x4[]: Color; u8[]: Enable
XBillboardSpriteSet < XSpriteSet 53d5854983964845aac6a3c71e896c68
XPlaneAlignedSpriteSet < XSpriteSet 86f656fbf9ac6f43936cd11b3a4caea1
XVertexDataSet 88d0e4c5caa8644aa6eda17534cb4271
XCoordSet < XVertexDataSet 29936f3f6833c9468c1f5d7068e5b6fb
XCoord3fSet < XCoordSet 3e8d6d89dee9b142acd033b0249b2838 f32x3[]: Coord
XNormalSet < XVertexDataSet d9d188b3785a1c4588d2012abcbc06f4
XNormal3fSet < XNormalSet ab9f315a0728cf42b8f5e45cfd49dfe1 f32x3[]: Normal
XTexCoordSet < XVertexDataSet d0af1819893dc84fae3fd129a8f7f7d0
XTexCoord2fSet < XTexCoordSet 2fa3f800d630864cb065d3c986cf4cf0 f32x2[]: TexCoord
XColorSet < XVertexDataSet dca8457283fc7543bc625d6a2e48b277
XColor4ubSet < XColorSet a0ca961e086156429425bb3d0075970b u8x4[]: Color
XConstColorSet < XColorSet 1b9086bd5c84bd418faf0f352ae66a3c f32x4: Color
XWeightSet < XVertexDataSet 87b031be355e5746a95506a97c7e6e96 u16: WeightCount; f32[]: Weight
XPaletteWeightSet < XWeightSet 27430390d5afc243ac26d99120cf03cc u8[]: Indices
XIndexArray 170a354f9fed4840a5a27d1b9dbc594a
XIndexSet < XIndexArray 0b8380396319fa43b753116c5da74c16 u16[]: Index

XShader a0c3a4584d8c944eae28975cc0d246e0 u32: Flags; str: Name; ref: FragmentShader>=2
XSimpleShader < XShader 5126be219049c041a528e1562e8f1fd0 ref[]: TextureStages Attributes
XTexFont < XSimpleShader ee34ff1a4faeb345a669e60bfefeb727 f32x2[]: CharCoords CharSizes
XEnvironmentMapShader < XShader 2401d2a8fb65c24eafcc2c96bed783bd ref: BaseTexture ReflectionTexture;
  ref[]: Attributes; enum: BlendType
XTextureStage 078f79739297de4dad8776d1aea37684 f32: MaxAnisotropy; u32: FourCC<2; bool: Enable;
  u8: TexCoordIndex MaxMipMapLevel<2; enum: AddressModeS AddressModeT MagFilter MinFilter MipFilter;
  f32x16: Matrix<2; ref: TextureGen>=2
XTextureMap < XTextureStage e002e0edd11b804b8a2ec2a042c58b1a ref: Texture
XOglTextureMap < XTextureMap 9c8d24bb5100534eb0c160355a2d215f enum: Blend; f32x4: BlendColor
XTextureGen 4049318a0f92ea42a5769aefd6d624d3
XTextureMatrix < XTextureGen 8938e59df3c39a4d8accce6d6caab8f0 f32x16: Matrix
XTexturePlacement2D < XTextureMatrix 3523bfdfe5cc5d468d6087a06cb24575 f32x2: Offset RepeatUV; f32: RotateUV
XImage 22bf3f963032894ca4409566fec7daa4 str: Name; u16: Width Height MipLevels Flags; u32[]: Strides Offsets;
  enum: Format; u8[]: Data; ref: Palette
XPalette 09fdfcebf803354cbb90c3f84946a947 u8: IndexSize Flags; enum: Format; u8[]: Data
XAttribute 5ad5b88cb766c64f8635e74c3cec029b
XMaterial < XAttribute ec48cc38af6cfd41b74eed5c9e610bae f32x4: Diffuse Ambient Specular Emissive Fresnel>=2;
  enum: DiffuseSource AmbientSource SpecularSource EmissiveSource; f32: Power FresnelPower>=2
XAlphaTest < XAttribute 69732875ad187b4fa462578e6409dcdd bool: Enable; enum: CompareFunction; f32: RefValue
XBlendModeGL < XAttribute 745299efaa860240975cde2b248abfe7 enum: SourceFactor DestFactor
XCullFace < XAttribute d76f4637e703dd45a4265741c759724a enum: CullMode
XDepthTest < XAttribute 4a09fe60fc0715479a3c3c625a2bbb3a enum: CompareFunction; bool: Enable; f32: NearZ FarZ
XLightingEnable < XAttribute 09bbfb8260fe1048ba945b5ddac5d958 bool: Enable TwoSided LocalViewer; enum: Normalize;
  f32x4: AmbientColor
XZBufferWriteEnable < XAttribute 2cac7cb2ffea5a409f27c2b7527de113 bool: Enable

XAnimInfo 7344621480d7e241a511ffb1086d7520 bool: HasAnimatedAlpha HasAnimatedColor
XExpandedAnimInfo e20b482de7e5694bb028607f5a52c870 u32: Flags
XCollisionData b602b7a571486540825201117916fc0c f32x3[]: SphereCentres; f32[]: SphereRadii; ref[]: Geom
XCollisionGeometry < XNode d7f21bf682f8df4c88933aa84ae16022 f32: Restitution Friction Mass; u16[]: Indices;
  f32[]: Vertices
`;
