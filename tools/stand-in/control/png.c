#include "control/png.h"

DWORD WINAPI RtlComputeCrc32(DWORD crc, const void *data, int length);

static u8 *put(u8 *out, const void *data, size_t size) { return (u8 *)memcpy(out, data, size) + size; }
static u8 *put_big_endian(u8 *out, u32 value) { return put(out, &(u32){__builtin_bswap32(value)}, 4); }

static void write_chunk(FILE *file, const char *type, const u8 *data, u32 size) {
  fwrite(&(u32){__builtin_bswap32(size)}, 4, 1, file);
  fwrite(type, 4, 1, file);
  fwrite(data, 1, size, file);
  fwrite(&(u32){__builtin_bswap32(RtlComputeCrc32(RtlComputeCrc32(0, type, 4), data, size))}, 4, 1, file);
}

// A zlib stream with one stored block for each row.
static u8 *put_rows(u8 *out, const u8 *rgb, int width, int height) {
  u16 length = 1 + 3 * width;
  u32 sum = 1, sum_of_sums = 0;
  out = put(out, "\x78\x01", 2);
  for (int row = height - 1; row >= 0; row--) {
    *out++ = row == 0;
    u8 *block = put(out, (u16[]){length, ~length}, 4);
    *block = 0;  // No filter.
    out = put(block + 1, rgb + row * 3 * width, 3 * width);
    for (; block < out; block++) sum_of_sums += sum += *block;
    sum %= 65521, sum_of_sums %= 65521;
  }
  return put_big_endian(out, sum_of_sums << 16 | sum);
}

void png_write(FILE *file, const u8 *rgb, int width, int height) {
  u8 header[13], *data = malloc(height * (3 * width + 6) + 6);
  put(put_big_endian(put_big_endian(header, width), height), (u8[]){8, 2, 0, 0, 0}, 5);
  fwrite("\x89PNG\r\n\x1a\n", 8, 1, file);
  write_chunk(file, "IHDR", header, sizeof header);
  write_chunk(file, "IDAT", data, put_rows(data, rgb, width, height) - data);
  write_chunk(file, "IEND", data, 0);
  free(data);
}
