// Class descriptions as MSVC lays them out. A vtable has its class's locator in the dword before it.
#pragma once
#include "bus/tasks.h"

typedef struct {
  u32 unknown[2];
  char name[48];
} RttiType;

typedef struct {
  const RttiType *type;
} RttiBase;

typedef struct {
  u32 unknown[2], count;
  const RttiBase *const *bases;  // The class itself comes first.
} RttiHierarchy;

typedef struct {
  u32 signature, unknown[2];
  const RttiType *type;
  const RttiHierarchy *hierarchy;
} RttiLocator;

#define RTTI_TYPE(class) (&(const RttiType){.name = ".?AV" #class "@@"})
#define RTTI_BASE(class) (&(const RttiBase){RTTI_TYPE(class)})

// Defines `<class>_locator`.
#define RTTI_CLASS(class, base)                              \
  const RttiLocator class##_locator = {                      \
      .type = RTTI_TYPE(class),                              \
      .hierarchy = &(const RttiHierarchy){                   \
          .count = 2, .bases = (const RttiBase *const[]){RTTI_BASE(class), RTTI_BASE(base)}}}

// For an entity whose real vtable's address is unknown. Its vtable is `<class>_class.methods`.
#define ENTITY_CLASS(class, handler)  \
  RTTI_CLASS(class, LogicEntity);     \
  static const struct {               \
    const RttiLocator *locator;       \
    TaskMethods methods;              \
  } class##_class = {&class##_locator, {.update = idle_update, .handle_message = handler}}
