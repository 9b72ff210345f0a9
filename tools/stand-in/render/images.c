// Textures reach GL through the engine's upload function, one call for each level.
#include "render/render.h"

enum { FORMAT_RGB, FORMAT_RGBA };

typedef struct {
  u8 unknown[0x18];
  u32 bytes;
  u8 unknown2[4];
  u8 pixels[];  // Every level, bottom row first.
} ImageData;

typedef struct {
  u8 unknown[0x14];
  const char *name;
  u8 unknown2[8];
  u32 format;
  u32 levels;
  u8 unknown3[4];
  u16 width, height;
  u8 unknown4[4];
  ImageData *data;
} XImage;
FIELD_AT(XImage, width, 0x2c);
FIELD_AT(XImage, data, 0x34);

void engine_upload_image(XImage *image, char is_3d, GLenum target);
// glTexImage2D, called from within the upload function's addresses.
void engine_upload_level(GLenum target, int level, int internal_format, int width, int height, int border,
                         GLenum format, GLenum type, const void *pixels);

static int side_at(int side, int level) { return max(side >> level, 1); }

SITE_BODY void upload_image_body(XImage *image, char is_3d, GLenum target) {
  (void)is_3d;
  bool alpha = image->format != FORMAT_RGB;
  const u8 *pixels = image->data->pixels;
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  for (u32 level = 0; level < image->levels; level++) {
    int width = side_at(image->width, level), height = side_at(image->height, level);
    engine_upload_level(target, level, alpha ? GL_RGBA8 : GL_RGB8, width, height, 0, alpha ? GL_RGBA : GL_RGB,
                        GL_UNSIGNED_BYTE, pixels);
    pixels += width * height * (3 + alpha);
  }
}

// Mipmapped images are square.
static u8 *append_half(const u8 *larger, int side, int channels, u8 *end) {
  for (int y = 0; y < side; y += 2)
    for (int x = 0; x < side; x += 2)
      for (int channel = 0; channel < channels; channel++) {
        const u8 *corner = larger + (y * side + x) * channels + channel, *above = corner + side * channels;
        *end++ = (corner[0] + corner[channels] + above[0] + above[channels] + 2) / 4;
      }
  return end;
}

void image_load(Image *image) {
  int channels = 3 + image->has_alpha;
  ImageData *data = calloc(1, sizeof *data + 2 * image->width * image->height * channels + 4);
  XImage loaded = {.name = image->name, .format = image->has_alpha, .levels = 1, .data = data};
  loaded.width = image->width;
  loaded.height = image->height;
  u8 *level = data->pixels, *end = level;
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++, end += channels) image->texel(x, y, end);
  for (int side = image->width; image->mipmapped && side > 1; side /= 2, loaded.levels++) {
    u8 *half = end;
    end = append_half(level, side, channels, end);
    level = half;
  }
  data->bytes = end - data->pixels;

  if (image->context_serial == context_serial) glDeleteTextures(1, &image->texture);
  image->context_serial = context_serial;
  glGenTextures(1, &image->texture);
  glBindTexture(GL_TEXTURE_2D, image->texture);
  engine_upload_image(&loaded, false, GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, image->mipmapped ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
  free(data);
}
