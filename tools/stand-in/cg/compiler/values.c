// Typed arithmetic, and the built-in functions.
#include "cg/compiler/compiler.h"

// `_any` takes a value of whatever size it is given.
const char standard_library[] =
    "_any abs(_any x) { return max(x, -x); }"
    "_any clamp(_any x, _any low, _any high) { return min(max(x, low), high); }"
    "_any saturate(_any x) { return clamp(x, 0, 1); }"
    "_any lerp(_any a, _any b, _any t) { return a + (b - a) * t; }"
    "_any step(_any edge, _any x) { return x >= edge; }"
    "_any smoothstep(_any a, _any b, _any x) { _any t = saturate((x - a) / (b - a)); return t * t * (3 - 2 * t); }"
    "_any frac(_any x) { return x - floor(x); }"
    "_any sqrt(_any x) { return 1 / rsqrt(x); }"
    "_any exp(_any x) { return exp2(x * 1.442695); }"
    "_any cos(_any x) { return sin(x + 1.570796); }"
    "_any length(_any v) { return sqrt(dot(v, v)); }"
    "_any normalize(_any v) { return v * rsqrt(dot(v, v)); }"
    "_any reflect(_any v, _any n) { return v - 2 * dot(n, v) * n; }"
    "float3 cross(float3 a, float3 b) { return a.yzx * b.zxy - a.zxy * b.yzx; }";

static const struct {
  const char *name;
  Op op;
  int arity;
} by_component[] = {
    {"min", OP_MIN, 2},   {"max", OP_MAX, 2},  {"pow", OP_POW, 2},  {"floor", OP_FLR, 1},
    {"rsqrt", OP_RSQ, 1}, {"exp2", OP_EX2, 1}, {"log2", OP_LG2, 1}, {"sin", OP_SIN, 1},
};

Value vector(int size, Operand operand) { return (Value){{size, 1}, {size == 1 ? component(operand, 0) : operand}}; }

static Value number(float value) { return vector(1, constant(value)); }

static void require_vector(Value value) {
  if (value.type.rows != 1 || !value.type.size) fail(next - 1, 1020, "invalid operands");
}

Value convert(Value value, Type type) {
  if (type.size == ANY_TYPE.size || !memcmp(&value.type, &type, sizeof type)) return value;
  require_vector(value);
  if (type.rows != 1 || (value.type.size > 1 && value.type.size < type.size))
    fail(next - 1, 1035, "assignment of incompatible types");
  return vector(type.size, value.rows[0]);
}

Value combine(Op op, Value a, Value b) {
  require_vector(a);
  require_vector(b);
  int size = max(a.type.size, b.type.size);
  if (a.type.size != b.type.size && min(a.type.size, b.type.size) > 1) fail(next - 1, 1020, "invalid operands");
  if (op < OP_RCP) return vector(size, emit(op, a.rows[0], b.rows[0], 0));
  Operand result = constant(0);
  for (int i = 0; i < size; i++) {
    Operand part = emit(op, component(a.rows[0], i), component(b.rows[0], i), 0);
    result = i ? emit(OP_MERGE, result, part, 1 << i) : part;
  }
  return vector(size, result);
}

Value negate(Value value) { return combine(OP_MUL, value, number(-1)); }
Value invert(Value truth) { return combine(OP_ADD, number(1), negate(truth)); }

Value choose(Value condition, Value yes, Value no) {
  if (condition.rows[0].kind == CONSTANT && condition.type.size == 1) return condition.rows[0].value[0] ? yes : no;
  return combine(OP_ADD, combine(OP_MUL, condition, yes), combine(OP_MUL, invert(condition), no));
}

Value construct(Type type, const Value *parts, int count) {
  if (count == 1) return convert(parts[0], type);
  Operand result = constant(0);
  int filled = 0;
  for (const Value *part = parts; part < parts + count; filled += part++->type.size) {
    require_vector(*part);
    if (filled + part->type.size > type.size) fail(next - 1, 1068, "too much data in type constructor");
    u8 picks[4] = {0};
    for (int i = 0; i < part->type.size; i++) picks[filled + i] = i;
    result = emit(OP_MERGE, result, swizzled(part->rows[0], picks), ((1 << part->type.size) - 1) << filled);
  }
  if (filled < type.size || type.rows != 1) fail(next - 1, 1067, "too little data in type constructor");
  return vector(type.size, result);
}

static Value dot(Value a, Value b) {
  Value product = combine(OP_MUL, a, b);
  int size = product.type.size;
  if (size >= 3) return vector(1, emit(size == 3 ? OP_DP3 : OP_DP4, a.rows[0], b.rows[0], 0));
  if (size == 1) return product;
  return combine(OP_ADD, vector(1, product.rows[0]), vector(1, component(product.rows[0], 1)));
}

static Value multiply(Value a, Value b) {
  if ((a.type.rows == 4) == (b.type.rows == 4)) fail(next - 1, 1115, "mul takes one matrix and one vector");
  Value parts[4], row_vector = number(0), other = convert(a.type.rows == 4 ? b : a, (Type){4, 1});
  for (int i = 0; i < 4; i++) {
    if (a.type.rows == 4) {
      parts[i] = dot(vector(4, a.rows[i]), other);
      continue;
    }
    Value term = combine(OP_MUL, vector(1, component(other.rows[0], i)), vector(4, b.rows[i]));
    row_vector = i ? combine(OP_ADD, row_vector, term) : term;
  }
  return a.type.rows == 4 ? construct((Type){4, 1}, parts, 4) : row_vector;
}

// One coordinate more than a look-up needs is a depth to compare with.
static Value look_up(Op op, Value sampler, Value place) {
  if (sampler.type.rows) fail(next - 1, 1115, "a texture look-up needs a sampler");
  require_vector(place);
  if (sampler.rows[0].kind == UNIFORM && op != OP_TXL && place.type.size > (op == OP_TXP ? 3 : 2))
    compiling->parameters[sampler.rows[0].index].compares_depth = true;
  Operand coordinates = place.type.size == 3 ? swizzled(place.rows[0], (u8[]){0, 1, 2, 2}) : place.rows[0];
  return vector(4, emit(op, coordinates, sampler.rows[0], 0));
}

bool call_built_in(const char *name, const Value *given, int count, Value *result) {
  for (int i = 0; i < COUNT(by_component); i++) {
    if (strcmp(name, by_component[i].name) || count != by_component[i].arity) continue;
    *result = combine(by_component[i].op, given[0], given[count - 1]);
    return true;
  }
  if (count == 3 && !strcmp(name, "texture2DLod"))
    *result = look_up(OP_TXL, given[0], construct((Type){4, 1}, (Value[]){given[1], number(0), given[2]}, 3));
  else if (count != 2) return false;
  else if (!strcmp(name, "dot")) *result = dot(given[0], given[1]);
  else if (!strcmp(name, "mul")) *result = multiply(given[0], given[1]);
  else if (!strcmp(name, "tex2D")) *result = look_up(OP_TEX, given[0], given[1]);
  else if (!strcmp(name, "tex2Dproj")) *result = look_up(OP_TXP, given[0], given[1]);
  else return false;
  return true;
}
