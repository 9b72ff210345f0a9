/** The weapons of `WEAPTWK.XOM`, in the notation of `classesOf`. */
export const weaponClasses = `
BaseWeaponContainer f740235bcab7d54c9b6e71ddd8ad4588 str: DisplayName WeaponGraphicsResourceID; enum: WeaponType;
  f32: DefaultPreference CurrentPreference; u32: LaunchDelay PostLaunchDelay;
  f32x3: FirstPersonOffset FirstPersonScale; str: FirstPersonFiringParticleEffect HoldParticleFX;
  bool: DisplayInFirstPerson CanBeFiredWhenWormMoving; u8: RumbleLight RumbleHeavy; bool: CanBeUsedWhenTailNailed;
  i32: RetreatTimeOverride; str: WXAnimDraw WXAnimAim WXAnimFire WXAnimHolding WXAnimEndFire WXAnimTaunt
  WXAnimTargetSelected HoldLoopSfx EquipSfx
PayloadWeaponPropertiesContainer < BaseWeaponContainer 511337c2be3ec747988b2c2bcf215593
  bool: IsAimedWeapon IsPoweredWeapon IsTargetingWeapon IsControlledBomber IsBomberWeapon IsDirectionalWeapon IsHoming
  IsLowGravity IsLaunchedFromWorm HasAdjustableFuse HasAdjustableBounce HasAdjustableHerd IsAffectedByGravity
  IsAffectedByWind EndTurnImmediate UseParabolicRetical>=2; u32: ColliderFlags; str[]: CameraId;
  str: PayloadGraphicsResourceID Payload2ndGraphicsResourceID; f32: Scale Radius;
  str: AnimTravel AnimSmallJump AnimBigJump AnimArm AnimSplashdown AnimSink AnimIntermediate AnimImpact;
  f32: DirectionBlend FuseTimerGraphicOffset FuseTimerScale BasePower MaxPower MinTerminalVelocity MaxTerminalVelocity
  LogicalLaunchZOffset LogicalLaunchYOffset; u32: OrientationOption; f32: SpinSpeed; u32: InterPayloadDelay;
  f32: MinAimAngle MaxAimAngle; bool: DetonatesOnLandImpact DetonatesOnExpiry DetonatesOnObjectImpact
  DetonatesOnWormImpact DetonatesAtRest DetonatesOnFirePress DetonatesWhenCantJump;
  enum: DetonateMultiEffect WormCollideResponse; f32: WormDamageMagnitude ImpulseMagnitude WormDamageRadius
  LandDamageRadius ImpulseRadius ImpulseOffset Mass WormImpactDamage; u32: MaxPowerUp;
  f32: TangentialMinBounceDamping ParallelMinBounceDamping TangentialMaxBounceDamping ParallelMaxBounceDamping;
  bool: SkimsOnWater; f32: MinSpeedForSkim MaxAngleForSkim; f32x3: SkimDamping; f32: SinkDepth;
  u32: NumStrikeBombs NumBomblets; f32: BombletMaxConeAngle BombletMaxSpeed BombletMinSpeed;
  str: BombletWeaponName FxLocator ArielFx DetonationFx DetonationSfx ExpiryFx SplashFx SplishFx SinkingFx BounceFx;
  bool: StopFxAtRest; str: BounceSfx PreDetonationSfx ArmSfx1Shot ArmSfxLoop LaunchSfx LoopSfx BigJumpSfx WalkSfx
  TrailBitmap TrailLocator1 TrailLocator2; u32: TrailLength; str: AttachedMesh; f32: AttachedMeshScale;
  bool: StartsArmed ArmOnImpact; u32: ArmingCourtesyTime PreDetonationTime; f32: ArmingRadius; i32: LifeTime;
  bool: IsFuseDisplayed
JumpingPayloadWeaponPropertiesContainer < PayloadWeaponPropertiesContainer b877c4875303b842a2ea03363f5fff51
  f32: SmallJumpHorizontalSpeed SmallJumpMinVerticalSpeed SmallJumpMaxVerticalSpeed BigJumpHorizontalSpeed
  BigJumpMinVerticalSpeed BigJumpMaxVerticalSpeed MaxDrop ReturnProbability; u32: MinTimeForSafeJump
FlyingPayloadWeaponPropertiesContainer < JumpingPayloadWeaponPropertiesContainer 333a5ea089ae064dba6bc4327e18f31d
  f32: MaxPitchSpeed PitchAcceleration Inertia MaxYawSpeed YawAcceleration MaxRollSpeed RollAcceleration FlyingSpeed
  MaxWorldYawSpeed BlendTowardsHorizontal BlendTowardsVertical MaxAutoRollSpeed AutoRollAcceleration;
  u32: AutoRollDelay; f32: YawAnimSpeed RollAnimSpeed;
  str: AnimYaw AnimRoll FlyingGraphicsResourceID FlyingLaunchSfx FlyingLoopSfx AnimFly AnimFall
StarburstPayloadWeaponPropertiesContainer < FlyingPayloadWeaponPropertiesContainer 9d1b1fc2778f2e4793c5b5b913bd5f1b
  f32x3: InitialVelocity
HomingPayloadWeaponPropertiesContainer < PayloadWeaponPropertiesContainer b445bf4b452ee24a8aa1b30ad29a7aa4
  f32: OrientationProportion; u32: Stage1Duration Stage2Duration Stage3Duration;
  f32: MaxHomingSpeed HomingAcceleration; bool: AvoidsLand; f32: VerticalLandAvoidanceDistance
  ForwardLandAvoidanceDistance VerticalLandAvoidanceForce ForwardLandAvoidanceForce
GunWeaponPropertiesContainer < BaseWeaponContainer b6bac1f9bf7c2b40ada6239e6103aff9
  bool: IsAimedWeapon IsAffectedByGravity IsAffectedByWind bCanDamageLand bCanMoveBetweenShots ImpulseIsNormal
  DamageIsPercentage LaserEffect Sniper; u32: NumberOfBullets DischargeTime Range WaitForSoundDelay;
  f32: Accuracy WormDamageMagnitude WormPoisonMagnitude LandDamageMagnitude ImpulseMagnitude BulletRadius MinAimAngle
  MaxAimAngle WormDamageRadius LandDamageRadius ImpulseRadius LogicalLaunchYOffset;
  str: DischargeFX DischargeEndFX SecondaryDischargeFX SecondaryDischargeFXLocator DischargeSoundFX
  DischargeEndSoundFX WormCollisionFX LandCollisionFX WaterCollisionFX;
  f32x3: LogicalPositionOffset ImpulseDirection; f32: DischargeFXZOffset KickSize; u32: KickFrequency
MeleeWeaponPropertiesContainer < BaseWeaponContainer e3bcf41b6a70824c9d9edded39d35af4
  bool: IsAimedWeapon DamageIsPercentage WormIsWeapon InstantKill AccuracyMeter; enum: MeleeType;
  f32: Radius MinAimAngle MaxAimAngle; str: DischargeFX DischargeSoundFX WormCollisionFX LandCollisionFX WXAnimWindup;
  f32x3: LogicalPositionOffset ImpulseDirection; f32: LogicalLaunchYOffset WormDamageMagnitude LandDamageMagnitude
  ImpulseMagnitude WormDamageRadius LandDamageRadius ImpulseRadius
SentryGunWeaponPropertiesContainer < BaseWeaponContainer 524fceb138ca8c4c84de1b1a89ce42d8
  str: ActivatedFx ReloadFx PreExplosionFx DamageFx ExplosionFx FireFx SplishFx SplashFx SinkingFx ReloadSfx
  ExplosionSfx FireSfx SplashSfx; f32: ShotImpulseMagnitude ShotImpulseRadius ShotLandDamageMagnitude
  ShotLandDamageRadius ShotWormDamageMagnitude ShotWormDamageRadius WeaponDamageRadius WeaponDamageMagnitude
  DeathWormDamageMagnitude DeathWormDamageRadius DeathLandDamageRadius DeathImpulseMagnitude DeathImpulseRadius
  MaxWeaponTemp TempDelta; u32: WeaponReloadTime;
  f32: MinWeaponRange MaxWeaponRange LogicalLaunchZOffset CollisionRadius TurretRotationalVelocity WeaponHealth
`;
