#include "app/board/layers.h"

#include <math.h>
#include <string.h>

#include "app/compat.h"
#include "app/style.h"
#include "draw/sprite.h"

/* Finer tiles mean fewer pixels to copy, but each costs a little in every frame, and with more than
 * 30 changed rectangles GTK redraws the whole board. */
enum {
  COLUMNS = 12,
  ROWS = 8,
  N_TILES = COLUMNS * ROWS,
};

#define LEAST_FOR_A_THREAD 100000 /* pixels */

/* A layer and its pixels. */
typedef struct {
  RkLayer layer; /* its bounds are relative to `place`, so that moving it changes nothing */
  GdkRectangle place;
  GdkRectangle shown; /* what the clip leaves of `place` */
  guint depth;
  gboolean is_new;  /* or in a new place, since the last frame */
  RkSprite *sprite; /* NULL until it is painted */
} Sheet;

typedef struct {
  RkLayers *layers;
  GtkWidget *area;
  GdkRectangle place;
} Tile;

struct RkLayers {
  GtkWidget *board;
  RkPalette palette;
  GPtrArray *sheets;  /* back to front */
  GPtrArray *retired; /* or NULL. Freeing pixels that the last frame holds would copy them. */
  Tile tiles[N_TILES];
};

static void free_sheet(gpointer data) {
  Sheet *sheet = data;
  rk_sprite_unref(sheet->sprite);
  g_free(sheet->layer.data);
  g_free(sheet);
}

static gpointer paint_ground(gpointer data) {
  const RkLayers *self = data;
  const Sheet *ground = self->sheets->pdata[0];
  rk_sprite_paint(ground->sprite, &ground->layer, &self->palette);
  return NULL;
}

/* The ground, which takes about as long as all the rest, is painted beside them on a thread. */
static void paint_missing(RkLayers *self) {
  GThread *thread = NULL;
  const int scale = gtk_widget_get_scale_factor(self->board);
  for (guint i = 0; i < self->sheets->len; i++) {
    Sheet *sheet = self->sheets->pdata[i];
    if (sheet->sprite != NULL)
      continue;
    /* Always made here: memory from a passing thread's own heap would pile up unused. */
    sheet->sprite = rk_sprite_new(sheet->place.width, sheet->place.height, scale);
    if (i == 0 && sheet->place.width * sheet->place.height >= LEAST_FOR_A_THREAD)
      thread = g_thread_new("paint", paint_ground, self);
    else
      rk_sprite_paint(sheet->sprite, &sheet->layer, &self->palette);
  }
  if (thread != NULL)
    g_thread_join(thread);
}

/* The part of `tile` that the sheet may change. FALSE if there is none. */
static gboolean find_part(const Sheet *sheet, const Tile *tile, GdkRectangle *part) {
  if (!gdk_rectangle_intersect(&sheet->shown, &tile->place, part))
    return FALSE;
  part->x -= sheet->place.x;
  part->y -= sheet->place.y;
  const gboolean has_ink = sheet->sprite == NULL || rk_sprite_trim(sheet->sprite, part);
  part->x += sheet->place.x;
  part->y += sheet->place.y;
  return has_ink;
}

static void draw_tile(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const Tile *tile = data;
  cairo_translate(cr, -tile->place.x, -tile->place.y);
  for (guint i = 0; i < tile->layers->sheets->len; i++) {
    const Sheet *sheet = tile->layers->sheets->pdata[i];
    GdkRectangle part;
    if (!find_part(sheet, tile, &part))
      continue;
    cairo_set_source_surface(cr, rk_sprite_get_pixels(sheet->sprite), sheet->place.x,
                             sheet->place.y);
    cairo_rectangle(cr, part.x, part.y, part.width, part.height);
    cairo_fill(cr);
  }
}

RkLayers *rk_layers_new(GtkWidget *board) {
  RkLayers *self = g_new0(RkLayers, 1);
  self->board = board;
  self->palette = rk_style_palette();
  self->sheets = g_ptr_array_new_with_free_func(free_sheet);
  for (Tile *tile = self->tiles; tile < self->tiles + N_TILES; tile++) {
    tile->layers = self;
    tile->area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, "can-target", FALSE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(tile->area), draw_tile, tile, NULL);
    gtk_widget_set_parent(tile->area, board);
  }
  return self;
}

void rk_layers_free(RkLayers *self) {
  for (int i = 0; i < N_TILES; i++)
    gtk_widget_unparent(self->tiles[i].area);
  g_ptr_array_unref(self->sheets);
  g_clear_pointer(&self->retired, g_ptr_array_unref);
  g_free(self);
}

void rk_layers_allocate(RkLayers *self, int width, int height) {
  /* Tiles that meet inside a pixel would show a seam. */
  const int overlap = rk_compat_has_fractional_scale(self->board) ? 1 : 0;
  for (int i = 0; i < N_TILES; i++) {
    Tile *tile = &self->tiles[i];
    const int x = width * (i % COLUMNS) / COLUMNS;
    const int y = height * (i / COLUMNS) / ROWS;
    const GdkRectangle place = {x, y, MIN(width * (i % COLUMNS + 1) / COLUMNS + overlap, width) - x,
                                MIN(height * (i / COLUMNS + 1) / ROWS + overlap, height) - y};
    if (!gdk_rectangle_equal(&place, &tile->place))
      gtk_widget_queue_draw(tile->area);
    tile->place = place;
    gtk_widget_measure(tile->area, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(tile->area, &place, -1);
  }
}

static void redraw_under(RkLayers *self, const Sheet *sheet) {
  GdkRectangle part;
  for (int i = 0; i < N_TILES; i++)
    if (find_part(sheet, &self->tiles[i], &part))
      gtk_widget_queue_draw(self->tiles[i].area);
}

static GdkRectangle enclose(RkRect bounds) {
  const int x = (int)floor(bounds.x);
  const int y = (int)floor(bounds.y);
  return (GdkRectangle){x, y, (int)ceil(bounds.x + bounds.width) - x,
                        (int)ceil(bounds.y + bounds.height) - y};
}

static Sheet *new_sheet(const RkLayer *layer, guint depth) {
  Sheet *sheet = g_new(Sheet, 1);
  *sheet = (Sheet){*layer, enclose(layer->bounds),
                   enclose(rk_rect_intersect(layer->bounds, layer->clip)), depth};
  sheet->layer.bounds.x -= sheet->place.x;
  sheet->layer.bounds.y -= sheet->place.y;
  sheet->layer.data = g_memdup2(layer->data, layer->size);
  return sheet;
}

static gboolean look_alike(const RkLayer *a, const RkLayer *b) {
  return a->paint == b->paint && a->size == b->size && a->bounds.x == b->bounds.x &&
         a->bounds.y == b->bounds.y && a->bounds.width == b->bounds.width &&
         a->bounds.height == b->bounds.height &&
         (a->size == 0 || memcmp(a->data, b->data, a->size) == 0);
}

/* Gives `sheet` the pixels of any old one that looks like it. Returns the index of one that is
 * also in its place, at depth `least_depth` or in front of that; or -1. */
static int inherit(Sheet *sheet, const GPtrArray *old, guint least_depth) {
  for (guint i = 0; i < old->len; i++) {
    const Sheet *other = old->pdata[i];
    if (!look_alike(&sheet->layer, &other->layer))
      continue;
    if (sheet->sprite == NULL)
      sheet->sprite = rk_sprite_ref(other->sprite);
    if (other->depth >= least_depth && gdk_rectangle_equal(&sheet->place, &other->place) &&
        gdk_rectangle_equal(&sheet->shown, &other->shown))
      return (int)i;
  }
  return -1;
}

/* Makes the canvas's layers the sheets, and returns those that it has no more. */
static GPtrArray *replace_sheets(RkLayers *self, const RkCanvas *canvas) {
  GPtrArray *old = self->sheets;
  self->sheets = g_ptr_array_new_full(canvas->layers->len, free_sheet);
  guint least_depth = 0;
  for (guint i = 0; i < canvas->layers->len; i++) {
    Sheet *sheet = new_sheet(&g_array_index(canvas->layers, RkLayer, i), i);
    const int unchanged = inherit(sheet, old, least_depth);
    sheet->is_new = unchanged < 0;
    if (unchanged >= 0) {
      least_depth = ((Sheet *)old->pdata[unchanged])->depth;
      g_ptr_array_remove_index(old, (guint)unchanged);
    }
    g_ptr_array_add(self->sheets, sheet);
  }
  return old;
}

void rk_layers_show(RkLayers *self, const RkCanvas *canvas) {
  g_clear_pointer(&self->retired, g_ptr_array_unref);
  g_autoptr(GPtrArray) gone = replace_sheets(self, canvas);
  for (guint i = 0; i < gone->len; i++)
    redraw_under(self, gone->pdata[i]);

  /* A new ground has everything redrawn, and may be replaced again before the frame is drawn. */
  if (self->sheets->len > 0 && ((Sheet *)self->sheets->pdata[0])->sprite != NULL) {
    paint_missing(self);
    self->retired = g_steal_pointer(&gone);
  }
  for (guint i = 0; i < self->sheets->len; i++)
    if (((Sheet *)self->sheets->pdata[i])->is_new)
      redraw_under(self, self->sheets->pdata[i]);
}

void rk_layers_forget(RkLayers *self) {
  self->palette = rk_style_palette();
  g_clear_pointer(&self->retired, g_ptr_array_unref);
  for (guint i = 0; i < self->sheets->len; i++) {
    Sheet *sheet = self->sheets->pdata[i];
    g_clear_pointer(&sheet->sprite, rk_sprite_unref);
    redraw_under(self, sheet);
  }
}

void rk_layers_snapshot(RkLayers *self, GtkSnapshot *snapshot) {
  paint_missing(self);
  for (int i = 0; i < N_TILES; i++)
    gtk_widget_snapshot_child(self->board, self->tiles[i].area, snapshot);
}
