#include "state/variables.h"
#include <assert.h>
#include "weapons/meshes.h"

extern const char DataManager_vtable[], data_manager_interface[], mesh_manager_interface[];
extern const char IntDescriptor_vtable[], UintDescriptor_vtable[], FloatDescriptor_vtable[], VectorDescriptor_vtable[],
    StringDescriptor_vtable[], ContainerDescriptor_vtable[], StringTableDescriptor_vtable[], ColourDescriptor_vtable[];

static Variable variables[256];
static VarDetails details[COUNT(variables)];
static int count;
int variable_references;

typedef struct {
  const void *vtable;
} Object;

static Object manager = {DataManager_vtable};
extern Object *data_root;
Object *engine_data_root(void);

static Object *__stdcall get_interface(Object *self, const void *id) {
  (void)self;
  return id == data_manager_interface ? &manager : id == mesh_manager_interface ? mesh_manager() : NULL;
}

SITE_BODY Object *data_root_body(void) {
  static const void *const methods[] = {[0x54 / 4] = get_interface};
  static Object root = {methods};
  return data_root = &root;
}

static const void *const vtables[] = {IntDescriptor_vtable,         UintDescriptor_vtable,   FloatDescriptor_vtable,
                                      VectorDescriptor_vtable,      StringDescriptor_vtable, ContainerDescriptor_vtable,
                                      StringTableDescriptor_vtable, ColourDescriptor_vtable};

VarType variable_type(const Variable *variable) {
  VarType type = VAR_INT;
  while (vtables[type] != variable->vtable) type++;
  return type;
}

Variable *variable_add(const char *name, VarType type) {
  assert(count < COUNT(variables));
  engine_data_root();
  details[count].name = name;
  variables[count] = (Variable){vtables[type], &details[count]};
  return &variables[count++];
}

Variable *variable_find(const char *name) {
  for (int i = 0; i < count; i++)
    if (!strcmp(details[i].name, name)) return &variables[i];
  return NULL;
}

int __stdcall release_descriptor(Variable *self) __asm__("_release_descriptor");
int __stdcall release_descriptor(Variable *self) {
  (void)self;
  return --variable_references;
}

int __stdcall find_variable_body(Object *self, const char **name, Variable **found) __asm__("_find_variable_body");
int __stdcall find_variable_body(Object *self, const char **name, Variable **found) {
  (void)self;
  Variable *variable = variable_find(*name);
  // The real one may hand out a reference even when it fails.
  *found = variable ? variable : variables;
  variable_references++;
  return variable ? S_OK : E_FAIL;
}

typedef bool Visitor(Variable *variable, void *context);
int __stdcall each_variable_body(Object *self, Visitor *visit, void *context) __asm__("_each_variable_body");
int __stdcall each_variable_body(Object *self, Visitor *visit, void *context) {
  (void)self;
  for (int i = 0; i < count && visit(&variables[i], context);) i++;
  return S_OK;
}

SITE_BODY void get_int_body(const char **name, int *value) {
  const Variable *variable = variable_find(*name);
  if (variable) *value = variable->details->value.integer;
}
