// The engine's descriptions of the weapons' classes. The fields and their order are those of the .xom schema.
import { builtInSchema, type ClassLayout, type FieldLayout } from "@melange/sieve";
import type { Site } from "../image/site.ts";

/** A run starts at its `@` offset. Fields that are not here get made-up offsets, after all of these. */
const knownOffsets = `
@2c DisplayName WeaponGraphicsResourceID @38 DefaultPreference CurrentPreference LaunchDelay PostLaunchDelay
FirstPersonFiringParticleEffect HoldParticleFX RetreatTimeOverride WXAnimDraw WXAnimAim WXAnimFire WXAnimHolding
WXAnimEndFire WXAnimTaunt WXAnimTargetSelected HoldLoopSfx EquipSfx DisplayInFirstPerson CanBeFiredWhenWormMoving
RumbleLight RumbleHeavy CanBeUsedWhenTailNailed @8c AnimSplashdown SplashFx SplishFx SinkingFx BounceFx BounceSfx
PreDetonationSfx ArmSfx1Shot ArmSfxLoop LaunchSfx LoopSfx BigJumpSfx TrailBitmap ImpulseMagnitude TrailLocator1
TrailLocator2 ColliderFlags @d4 PayloadGraphicsResourceID Payload2ndGraphicsResourceID Scale Radius AnimTravel
AnimSmallJump AnimBigJump AnimArm TrailLength AnimSink AnimIntermediate AnimImpact DirectionBlend FuseTimerGraphicOffset
FuseTimerScale BasePower MaxPower MinTerminalVelocity MaxTerminalVelocity LogicalLaunchZOffset LogicalLaunchYOffset
OrientationOption SpinSpeed InterPayloadDelay MinAimAngle MaxAimAngle AttachedMesh AttachedMeshScale ArmingCourtesyTime
PreDetonationTime ArmingRadius LifeTime @15c WormDamageMagnitude WalkSfx WormDamageRadius LandDamageRadius ImpulseRadius
ImpulseOffset Mass WormImpactDamage MaxPowerUp TangentialMinBounceDamping ParallelMinBounceDamping
TangentialMaxBounceDamping ParallelMaxBounceDamping MinSpeedForSkim MaxAngleForSkim SinkDepth NumStrikeBombs NumBomblets
BombletMaxConeAngle BombletMaxSpeed BombletMinSpeed BombletWeaponName FxLocator ArielFx DetonationFx DetonationSfx
ExpiryFx IsPoweredWeapon IsTargetingWeapon IsControlledBomber IsBomberWeapon IsDirectionalWeapon IsHoming IsLowGravity
IsLaunchedFromWorm HasAdjustableFuse HasAdjustableBounce HasAdjustableHerd IsAffectedByGravity EndTurnImmediate
UseParabolicRetical IsAffectedByWind DetonatesOnLandImpact DetonatesOnExpiry DetonatesOnObjectImpact
DetonatesOnWormImpact DetonatesAtRest DetonatesOnFirePress StartsArmed ArmOnImpact SkimsOnWater IsAimedWeapon
DetonatesWhenCantJump StopFxAtRest IsFuseDisplayed`;

const [base, payload] = ["BaseWeaponContainer", "PayloadWeaponPropertiesContainer"];
const schema = builtInSchema();
const classes = schema.classes.filter(({ name }) => schema.isA(name, base));

/** As content/xom.c names the kinds of value, and `v` for three words. */
function kindOf({ type, list, components }: FieldLayout): string {
  if (list || type === "str") return list ? "S" : "s";
  return components ? "v" : type === "bool" || type === "u8" ? "b" : "w";
}

const payloadFields = schema.chain(schema.named(payload) as ClassLayout).flatMap(({ fields }) => fields);
const offsets = new Map<FieldLayout, number>();
let next = 0;
for (const word of knownOffsets.trim().split(/\s+/)) {
  const field = payloadFields.find(({ name }) => name === word);
  if (field) offsets.set(field, next);
  next = field ? next + (kindOf(field) === "b" ? 1 : 4) : Number.parseInt(word.slice(1), 16);
}

function describe(layout: ClassLayout): { record: string; details: string } {
  const { name, parent, fields } = layout;
  const unplaced = schema
    .chain(layout)
    .toReversed()
    .flatMap((link) => link.fields.filter((field) => !offsets.has(field)));
  const properties = fields.map((field, index) => {
    const [label, offset] = [`${name}_${index}`, offsets.get(field) ?? next + 4 * unplaced.indexOf(field)];
    return `${label}: .long 0, ${label} + 8, ${label} + 16; .short ${offset}
      .byte ${kindOf(field).charCodeAt(0)}, ${field.list ? 1 : 0}; .asciz "${field.name}"; .balign 4`;
  });
  return {
    record: `
      .space 0x10; .long ${name}_name, ${name === base ? 0 : `_${parent}_class`}; .space 0x2c
      .long ${name}_properties, ${name}_properties + ${4 * fields.length}`,
    details: `
      .balign 4; ${name}_name: .long ${name}_name + 4; .asciz "${name}"; .balign 4
      ${name}_properties: .long ${fields.map((_, index) => `${name}_${index}`).join(", ")}
      ${properties.join("\n")}`,
  };
}

export const weaponClassSites: readonly Site[] = [
  {
    name: `${payload}_class`,
    at: 0x9688e0,
    asm: describe(schema.named(payload) as ClassLayout).record,
    elsewhere: [
      ...classes.map((layout) => describe(layout).details),
      ...classes.flatMap((layout) =>
        layout.name === payload ? [] : `_${layout.name}_class: ${describe(layout).record}`,
      ),
      `.globl _weapon_classes; _weapon_classes: .long ${classes.map(({ name }) => `_${name}_class`).join(", ")}, 0`,
    ].join("\n"),
  },
];
