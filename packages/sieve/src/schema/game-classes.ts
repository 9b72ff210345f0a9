/** Game styles, weapon presets, levels and what the exporter adds to a scene, in the notation of `classesOf`. */
export const gameClasses = `
SchemeColective 1e4013dfc68f50448c7f55c672a72725 ref[]: Schemes
SchemeData 6bdd69391aafbf40bf2c21e37c4bfcfe str: Name; bool: Permanent; str: Lock;
  ref: Airstrike BananaBomb BaseballBat Bazooka ClusterGrenade ConcreteDonkey CrateShower CrateSpy DoubleDamage
  Dynamite FirePunch GasCanister Girder Grenade HolyHandGrenade HomingMissile Jetpack Landmine NinjaRope OldWoman
  Parachute Prod SelectWorm Sheep Shotgun SkipGo SuperSheep Redbull Flood Armour WeaponFactoryWeapon AlienAbduction
  Fatkins Scouser NoMoreNails PoisonArrow SentryGun SniperRifle SuperAirstrike BubbleTrouble Starburst Surrender
  Binoculars MineLayerMystery MineTripletMystery BarrelTripletMystery FloodMystery DisarmMystery TeleportMystery
  QuickWalkMystery LowGravityMystery DoubleTurnTimeMystery HealthMystery DamageMystery SuperHealthMystery
  SpecialWeaponMystery BadPoisonMystery GoodPoisonMystery AssistedShotSettings<2; str: AssistedShotLevel>=2;
  i32: ArtileryMode TeleportIn Wins WormSelect WormHealth RoundTime TurnTime Objects RandomCrateChancePerTurn
  MysteryChance WeaponChance UtilityChance HealthChance HealthInCrates Stockpiling SuddenDeath WaterSpeed DisplayTime
  LandTime RopeTime FallDamage HotSeat Special MineFuse HelpPanelDelay; bool: MineFactoryOn TelepadsOn;
  i32: WindMaxStrength
WeaponSettingsData 162eac1490169743ba75204dac1c563f i32: Ammo Crate Delay
AssistedShotTweaks 670426bd36f8394b8be7810f960df3ee f32: ChangeInPitch ChangeInYaw ChangeInPower;
  u32: NumPowerChecks NumPitchChecks NumYawChecks
WeaponFactoryCollective b24a9729f82e3d4eb798f58d3f3607ff ref[]: Weapons
StoreWeaponFactory b52c2fe33a131c4fb64a81b897302e82 bool: StockWeapon; ref: Weapon Cluster
WeaponFactoryContainer a5364220f44d604f90974fa887d5c74d str: Name; enum: Type Detonate;
  bool: Homing HomingAvoidLand EffectedByWind FireOnGround Poison; i32: RetreatTime;
  f32: WormDamageRadius WormDamageMagnitude LandDamageRadius ProjectileCollisionRadius Push; i32: FuseTime;
  str[]: GraphicalResourceID GraphicalLocatorID; str: LaunchFX ArielFX DetonationFX;
  enum: PayloadResourceId ProjectileLaunchType; bool: ProjectilePowersUp; u32: ProjectileNumClusters;
  f32: ProjectileMaxPower ClusterSpread ClusterMaxSpeed

WXFE_LevelDetails a2b330325ada844295c6061b42a1d795 str: Frontend_Name Frontend_Briefing Frontend_Image
  Level_ScriptName Level_FileName Objectives; u32: Level_Number; enum: Level_Type; str: Lock;
  enum: Theme_Type Preview_Type; u32: BonusTime; enum: LevelSection>=1
LandFrameStore < XInteriorNode f7d0d6059ebcb64baaeffc9477debfa1 str: Name;
  f32x3: Position Orientation Scale FloorTexXVec FloorTexYVec WallTexXVec WallTexYVec;
  f32x2: FloorTexOffset WallTexOffset; f32x3: CentreOffset; f32x2[]: EdgeOffset1 EdgeOffset2; u8: XSize YSize ZSize;
  f32[]: HeightMap; bool: EdgeCrinkle EdgeFalloff; f32: PeturbCliffs; bool: Visible SmoothShading; u8x4: Tint;
  u32[]: Voxels; ref[]: Details
DetailEntityStore < XNode a6ba22758433b0429000990bd92940bb str: Name ResourceName;
  f32x3: Position Orientation VoxelPos Scale

XPathFinderData dc8d20c144815549a4402113257b10c5 f32x3[]: NodePosition NodeDirection; f32[]: NodeCost;
  u16[]: EdgeIndexBase; u8[]: EdgeCount; u16[]: EdgeTargets; f32[]: EdgeCost
XPositionData 034903dec5c81a4593a61353b47b69f9 str[]: Name; u32[]: Type; f32x3[]: Pos Dir; u32[]: MineType
XDetailObjectsData b3170a111fb6344db553c46c14630ba7 str[]: DetailObjectFilePath DetailObjectScriptName;
  f32x3[]: DetailObjectPosition DetailObjectOrientation DetailObjectScale
XFortsExportedData 3cc80483ad35234d9d1523e5ef711e64 u8: Epoch; f32: FogNear FogFar; u8: FogType SkyBoxType;
  f32x3: SkyBoxPosition; u8: WaterType; f32: WaterHeight; str[]: RefPointName;
  f32x3[]: RefPointPosition RefPointOrientation; str[]: BPName; f32x3[]: BPPosition; bool[]: BPVictoryLocation<4;
  i8[]: BPBuildingType; u8[]: BPBonusType>=2; str[]: BPBuildingName; i32[]: BPBuildingPlayerId;
  f32[]: BPBuildingOrientation; u8[]: BPBuildingConnections; str[]: PhantomSphereName PhantomBoxName;
  f32x3[]: PhantomSpherePosition PhantomBoxPosition; f32[]: PhantomSphereRadius; f32x3[]: PhantomBoxExtents;
  ref[]: SceneryEffects>=3
`;
