// The names that the stand-in registers. Those it posts are real where the real ones are known.
#include "app/stages.h"
#include "app/stats.h"
#include "bus/names.h"

enum { LATE_FRAME = 20, EARLY_FILLERS = 1100, LATE_FILLERS = 80 };

static const char *const start_up_names[] = {
    "Acting.Trigger",
    "AI.IssueWormCommand",
    "Camera.HasUpdated",
    "Camera.MouseMoved",
    "Camera.SetScene",
    "Comment.SuddenDeath",
    "Explosion",
    "GameLogic.ActivateSuddenDeath",
    "GameLogic.AddMeToDeathQueue",
    "GameLogic.CreateGravestone",
    "GameLogic.EndTurn.Immediate",
    "GameLogic.GameOver",
    "GameLogic.NoActivity",
    "GameLogic.RoundTime.Pause",
    "GameLogic.RoundTime.Resume",
    "GameLogic.Turn.Ended",
    "GameLogic.Turn.Started",
    "HeldAccessory.Hide",
    "Input.Aim",
    "Input.AimMouse",
    "Input.ClosePanelPressed",
    "Input.Fire",
    "Input.FireUtilPressed",
    "Input.JumpPressed",
    "Input.SelectUtility",
    "Input.SelectWeapon",
    "Input.SetPower",
    "Input.SomeInputFrom",
    "Input.Taunt",
    "Input.Walk",
    "Land.CheckVoxel",
    "Land.NewShape",
    "Particle.DelGraphicalEmitter",
    "Payload.CollideWithLand",
    "Payload.CollideWithWater",
    "Payload.Deleted",
    "Payload.Launched",
    "SpectateCam.MouseMoved",
    "String.Substitute",
    "Timer.EndHotSeatTimer",
    "Timer.StartHotSeatTimer",
    "Timer.StartPostActivity",
    "Timer.TurnTimedOut",
    "Water.SetLevel",
    "Weapon.DelayedPanelChanged",
    "Weapon.Fired",
    "Weapon.Selected",
    "Wind.Changed",
    "Worm.DamageImpulse",
    "Worm.Damaged",
};

// Posted in play, yet unknown until then: a listener that remembers a miss never hears them.
static const char *const match_names[] = {"Worm.Died", "Worm.Splashed"};

// Names that nobody posts. They fill the table as far as the real one is, so that names collide as often.
static void register_fillers(int first, int count) {
  static const char *const areas[] = {"Audio", "Crate", "FE", "HUD", "Net", "Particle", "Trigger", "Weapon"};
  static char names[EARLY_FILLERS + LATE_FILLERS][32];
  for (int i = first; i < first + count; i++) {
    snprintf(names[i], sizeof names[i], "%s.Unused%x", areas[i % COUNT(areas)], i * 0x9e3779b1u >> 8);
    names_register(names[i]);
  }
}

void register_start_up_names(void) {
  register_fillers(0, EARLY_FILLERS);
  for (int i = 0; i < COUNT(start_up_names); i++) names_register(start_up_names[i]);
}

// The late fillers go in before these whichever is due first, so that every run gives a name the same id.
static void register_late_fillers(void) {
  static bool done;
  if (!done) register_fillers(EARLY_FILLERS, LATE_FILLERS);
  done = true;
}

void register_match_names(void) {
  register_late_fillers();
  for (int i = 0; i < COUNT(match_names); i++) names_register(match_names[i]);
}

static void register_when_due(void) {
  if (stats.frame == LATE_FRAME) register_late_fillers();
}
AT_STAGE(STAGE_FRAME, register_when_due)
