#include "draw/sprites.h"

#define LEAST_FOR_A_THREAD 100000 /* pixels */

typedef struct {
  RkLayer layer; /* with a copy of its data */
  cairo_surface_t *pixels;
} Sprite;

struct RkSprites {
  RkPalette palette;
  double scale;
  GArray *kept; /* a Sprite for each layer of the last canvas */
};

static void clear_sprite(gpointer data) {
  Sprite *sprite = data;
  g_free(sprite->layer.data);
  cairo_surface_destroy(sprite->pixels);
}

static GArray *new_sprite_array(void) {
  GArray *sprites = g_array_new(FALSE, FALSE, sizeof(Sprite));
  g_array_set_clear_func(sprites, clear_sprite);
  return sprites;
}

RkSprites *rk_sprites_new(const RkPalette *palette, double scale) {
  g_return_val_if_fail(palette != NULL && scale > 0, NULL);
  RkSprites *self = g_new(RkSprites, 1);
  *self = (RkSprites){*palette, scale, new_sprite_array()};
  return self;
}

void rk_sprites_free(RkSprites *self) {
  g_array_unref(self->kept);
  g_free(self);
}

/* A new reference, or NULL. */
static cairo_surface_t *find_pixels(const GArray *sprites, const RkLayer *layer) {
  for (guint i = 0; i < sprites->len; i++) {
    const Sprite *sprite = &g_array_index(sprites, Sprite, i);
    if (rk_layers_look_alike(&sprite->layer, layer))
      return cairo_surface_reference(sprite->pixels);
  }
  return NULL;
}

typedef struct {
  const RkSprites *sprites;
  Sprite sprite;
} Painting;

static gpointer paint(gpointer data) {
  const Painting *painting = data;
  RkLayer layer = painting->sprite.layer;
  layer.bounds.x = layer.bounds.y = 0;
  layer.clip = layer.bounds;
  cairo_t *cr = cairo_create(painting->sprite.pixels);
  cairo_scale(cr, painting->sprites->scale, painting->sprites->scale);
  rk_layer_paint(&layer, cr, &painting->sprites->palette);
  cairo_destroy(cr);
  return NULL;
}

/* The backdrop takes about as long as all the other layers, so it is painted beside them. */
static void update(RkSprites *self, const RkCanvas *canvas) {
  g_autoptr(GArray) old = g_steal_pointer(&self->kept);
  self->kept = new_sprite_array();
  Painting backdrop = {0};
  GThread *thread = NULL;
  for (guint i = 0; i < canvas->layers->len; i++) {
    const RkLayer *layer = &g_array_index(canvas->layers, RkLayer, i);
    Sprite sprite = {*layer, find_pixels(old, layer)};
    sprite.layer.data = g_memdup2(layer->data, layer->size);
    if (sprite.pixels == NULL)
      sprite.pixels = find_pixels(self->kept, layer);
    if (sprite.pixels == NULL) {
      const RkRect size = rk_rect_to_pixels(layer->bounds, self->scale);
      sprite.pixels =
          cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)size.width, (int)size.height);
      if (i == 0 && size.width * size.height >= LEAST_FOR_A_THREAD) {
        backdrop = (Painting){self, sprite};
        thread = g_thread_new("paint", paint, &backdrop);
      } else {
        paint(&(Painting){self, sprite});
      }
    }
    g_array_append_val(self->kept, sprite);
  }
  if (thread != NULL)
    g_thread_join(thread);
}

void rk_sprites_draw(RkSprites *self, const RkCanvas *canvas, cairo_t *cr) {
  update(self, canvas);
  cairo_save(cr);
  /* GTK records this and replays it scaled. Rounding on the way must not smear the pixels. */
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
  for (guint i = 0; i < self->kept->len; i++) {
    const Sprite *sprite = &g_array_index(self->kept, Sprite, i);
    const RkRect place = rk_rect_to_pixels(sprite->layer.bounds, self->scale);
    const RkRect shown =
        rk_rect_intersect(place, rk_rect_to_pixels(sprite->layer.clip, self->scale));
    cairo_set_source_surface(cr, sprite->pixels, place.x, place.y);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_rectangle(cr, shown.x, shown.y, shown.width, shown.height);
    cairo_fill(cr);
  }
  cairo_restore(cr);
}
