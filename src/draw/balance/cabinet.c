#include "draw/balance/cabinet.h"

#include <math.h>

#include "draw/balance/lettering.h"
#include "draw/balance/materials.h"
#include "draw/shapes.h"

/* In pixels at a zoom of 1. */
#define MARGIN 9.0
#define NARROWEST 116.0
#define WIDEST 156.0

/* In whole pixels, so that all the weights look alike and are only put in their places. */
typedef struct {
  double width;
  double frame;
  double title_height;
  double shelf_height;
  int n_shelves;
  int n_places;
} Cabinet;

static double height_of(const Cabinet *cabinet) {
  return 3 * cabinet->frame + cabinet->title_height + cabinet->n_shelves * cabinet->shelf_height -
         (cabinet->n_shelves == 0 ? cabinet->frame : 0);
}

static RkRect shelf_of(const Cabinet *cabinet, int shelf) {
  const double top = 2 * cabinet->frame + cabinet->title_height + shelf * cabinet->shelf_height;
  return (RkRect){cabinet->frame, top, cabinet->width - 2 * cabinet->frame,
                  cabinet->shelf_height - ceil(cabinet->frame / 2)};
}

/* Where a weight stands, from the corner of the cabinet. */
static RkRect place_of(const Cabinet *cabinet, int place) {
  const int columns = (cabinet->n_places + cabinet->n_shelves - 1) / cabinet->n_shelves;
  const RkRect shelf = shelf_of(cabinet, place / columns);
  const double pitch = (shelf.width - cabinet->frame) / columns;
  const double width = round(fmin(pitch * 0.76, shelf.height * 0.64));
  const double height = round(width * 1.35);
  const double middle = rk_rect_center_x(shelf) + (place % columns - (columns - 1) / 2.0) * pitch;
  return (RkRect){round(middle - width / 2), shelf.y + shelf.height - height, width, height};
}

static void path_weight(cairo_t *cr, RkRect box) {
  /* The right half of its outline, from the top of the knob down, in shares of the box. */
  static const RkPoint half[] = {{0.14, 0},   {0.23, 0.06}, {0.23, 0.13}, {0.1, 0.2},
                                 {0.1, 0.31}, {0.43, 0.32}, {0.5, 0.38},  {0.5, 1}};
  const int count = G_N_ELEMENTS(half);
  for (int i = 0; i < 2 * count; i++) {
    const RkPoint point = half[i < count ? i : 2 * count - 1 - i];
    cairo_line_to(cr, rk_rect_center_x(box) + (i < count ? point.x : -point.x) * box.width,
                  box.y + point.y * box.height);
  }
  cairo_close_path(cr);
}

static void paint_weight(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, 0);
  path_weight(cr, (RkRect){0, 0, width, height});
  if (palette->high_contrast)
    rk_set_color(cr, palette->text);
  else
    rk_set_metal(cr, &brass, 0, 0, width * 1.15, 0);
  cairo_fill(cr);
}

/* The mark that a weight leaves on the felt. */
static void paint_gap(cairo_t *cr, double width, double height, const RkPalette *palette,
                      const void *data) {
  path_weight(cr, rk_rect_inset((RkRect){0, 0, width, height}, 0.5, 0.5));
  if (palette->high_contrast)
    rk_stroke(cr, palette->text, 1);
  else
    rk_fill(cr, rk_rgba(0xffffff, 0.11));
}

static void paint_cabinet(cairo_t *cr, double width, double height, const RkPalette *palette,
                          const void *data) {
  const Cabinet *cabinet = data;
  const RkRoomColors colors = rk_room_colors(palette);
  const RkRect box = {0, 0, cabinet->width, height_of(cabinet)};
  rk_paint_wall_frame(cr, palette, box, cabinet->frame);
  for (int i = 0; i < cabinet->n_shelves; i++) {
    const RkRect shelf = shelf_of(cabinet, i);
    cairo_rectangle(cr, shelf.x, shelf.y, shelf.width, shelf.height);
    rk_fill(cr, colors.felt);
    if (palette->high_contrast)
      continue;
    cairo_rectangle(cr, shelf.x, shelf.y, shelf.width, round(shelf.height / 7));
    cairo_rectangle(cr, shelf.x, shelf.y, round(shelf.height / 12), shelf.height);
    rk_fill(cr, rk_rgba(0, 0.25));
    cairo_rectangle(cr, shelf.x, shelf.y + shelf.height, shelf.width, 1);
    rk_fill(cr, rk_color_shade(colors.wood, 0.3));
  }
}

static Cabinet small_cabinet(double zoom, int n_places, int n_shelves) {
  return (Cabinet){.frame = round(3 * zoom),
                   .title_height = round(22 * zoom),
                   .shelf_height = round(20 * zoom),
                   .n_shelves = n_shelves,
                   .n_places = n_shelves > 0 ? n_places : 0};
}

/* The best of: beside the scale, in the corner over its left pan, and over its dial. */
static bool hang(const RkStage *stage, int n_places, Cabinet *cabinet, RkPoint *corner) {
  RkStage bay;
  if (rk_stage_bay(stage, 0, &bay) && 184 * bay.unit >= NARROWEST) {
    *cabinet = (Cabinet){round(184 * bay.unit), round(8 * bay.unit), round(32 * bay.unit),
                         round(46 * bay.unit),  (n_places + 4) / 5,  n_places};
    *corner = (RkPoint){bay.pivot.x - cabinet->width / 2,
                        bay.pivot.y - height_of(cabinet) / 2 - 20 * bay.unit};
    return true;
  }
  const double zoom = stage->zoom;
  const double margin = MARGIN * zoom;
  *cabinet = small_cabinet(zoom, n_places, (n_places + 8) / 9);
  const double reach = rk_stage_reach_above(stage, margin + height_of(cabinet));
  cabinet->width = floor(fmin(stage->pivot.x - reach - margin, WIDEST * zoom));
  *corner = (RkPoint){margin, margin};
  if (reach > 0 && cabinet->width >= NARROWEST * zoom)
    return true;

  for (int n_shelves = (n_places + 14) / 15; n_shelves >= 0; n_shelves--) {
    *cabinet = small_cabinet(zoom, n_places, n_shelves);
    cabinet->width =
        floor(fmin(stage->apron.width - 2 * margin, (n_shelves > 0 ? 250 : 170) * zoom));
    *corner = (RkPoint){stage->pivot.x - cabinet->width / 2, margin * 0.7};
    if (rk_stage_reach_above(stage, corner->y + height_of(cabinet)) == 0)
      return true;
  }
  return false;
}

void rk_compose_cabinet(RkCanvas *canvas, const RkStage *stage, const RkWeighings *seen,
                        const char *title) {
  Cabinet cabinet;
  RkPoint at;
  if (!hang(stage, rk_high_low_allowance(seen->level), &cabinet, &at))
    return;
  at = (RkPoint){round(at.x), round(at.y)};
  const RkRect bounds = {at.x, at.y, cabinet.width + cabinet.frame,
                         height_of(&cabinet) + cabinet.frame};
  RK_CANVAS_ADD(canvas, bounds, paint_cabinet, &cabinet);

  for (int i = 0; i < cabinet.n_places; i++) {
    RkRect place = place_of(&cabinet, i);
    place.x += at.x;
    place.y += at.y;
    rk_canvas_add(canvas, place, i < rk_weighings_left(seen) ? paint_weight : paint_gap, NULL, 0);
  }

  const RkOutcome outcome = rk_weighings_outcome(seen);
  const RkNameplate ended = outcome == RK_OUTCOME_WON ? RK_NAMEPLATE_GREEN : RK_NAMEPLATE_RED;
  const RkRect plate = {at.x + cabinet.frame, at.y + cabinet.frame,
                        cabinet.width - 2 * cabinet.frame, cabinet.title_height};
  rk_compose_nameplate(canvas, plate, outcome == RK_OUTCOME_PLAYING ? RK_NAMEPLATE_BRASS : ended,
                       title, fmax(plate.height * 0.55, 13.5 * stage->zoom));
}
