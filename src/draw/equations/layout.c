#include "draw/equations/layout.h"

#include <math.h>

/* In pixels at a zoom of 1. */
#define ROW_HEIGHT 58.0
#define LOW_ROW_HEIGHT 40.0 /* under scales that stand one above the other */
#define TRAY_HEIGHT 56.0
#define TALLY_WIDTH 150.0
#define WIDEST_SLATE 400.0
#define MARGIN 6.0
#define TOUCH_SIZE 44.0

/* In the scale's units. */
#define SCALE_HEIGHT 400.0
#define BESIDE_PANS 120.0
#define LARGEST_PIECE 66.0

static RkStation place_scale(const RkCanvas *canvas, RkRect area, const RkPose *pose) {
  const double wide = (area.width * SCALE_HEIGHT / fmax(area.height, 1) - BESIDE_PANS) / 2;
  RkStation station = {
      rk_bare_scale(canvas, area, CLAMP(wide, RK_PAN_NARROW, RK_PAN_WIDEST), RK_DIAL_ABSENT)};
  for (int side = 0; side < 2; side++) {
    station.spaces[side] = rk_bare_scale_space(&station.scale, pose, side);
    station.targets[side] = rk_bare_scale_target(&station.scale, pose, side);
  }
  const RkStage *stage = &station.scale.stage;
  const double width = fmax(TOUCH_SIZE, 78 * stage->unit);
  const double top = stage->pivot.y + 60 * stage->unit;
  station.pillar =
      rk_rect_snap((RkRect){stage->pivot.x - width / 2, top, width, area.y + area.height - top});
  return station;
}

/* The slate lies under the pillar, with a button at either end. */
static void place_row(RkStation *station, RkRect row, double zoom) {
  const double margin = round(fmin(MARGIN * zoom, row.height / 9));
  const RkRect inner = rk_rect_inset(row, margin, margin);
  const double button = round(fmax(TOUCH_SIZE, fmin(1.3 * inner.height, inner.width / 6.5)));
  const double width = fmin(WIDEST_SLATE * zoom, inner.width - 2 * (button + margin));
  const RkRect slate = rk_rect_snap(
      rk_rect_around(rk_rect_center_x(inner), rk_rect_center_y(inner), width, inner.height));
  station->slate = slate;
  station->swap = (RkRect){slate.x - margin - button, slate.y, button, slate.height};
  station->split = (RkRect){slate.x + slate.width + margin, slate.y, button, slate.height};
}

static void place_stations(RkEquationsLayout *layout, const RkCanvas *canvas,
                           const RkEquationsScene *scene, RkRect room, bool stacked) {
  const double zoom = layout->zoom;
  const double row_height = round((stacked ? LOW_ROW_HEIGHT : ROW_HEIGHT) * zoom);
  for (int i = 0; i < layout->count; i++) {
    RkRect row = rk_rect_snap(stacked ? rk_rect_row(room, i, layout->count, 0)
                                      : rk_rect_column(room, i, layout->count, 0));
    const RkRect area = rk_rect_cut_top(&row, row.height - row_height, 0);
    RkStation *station = &layout->stations[i];
    *station = place_scale(canvas, area, &scene->poses[i]);
    station->on_shelf = stacked && i == 0;
    place_row(station, row, zoom);
    if (scene->is_set_up)
      station->slate = rk_rect_inset(station->slate, station->swap.x - station->slate.x, 0);
  }
}

static double pan_area(const RkEquationsLayout *layout) {
  return layout->stations[0].spaces[0].width * layout->stations[0].spaces[0].height;
}

static void place_tray(RkEquationsLayout *layout, RkRect tray) {
  const int count = RK_N_PIECE_KINDS - RK_MOST_EQUATIONS + layout->count;
  const double margin = round(MARGIN * layout->zoom);
  const double height = tray.height - margin;
  const double least_tally = 0.46 * TALLY_WIDTH * layout->zoom;
  const double pitch = floor(fmin(1.25 * height, (tray.width - least_tally - 2 * margin) / count));
  const double spare = tray.width - count * pitch;
  const bool is_centred = spare >= 2 * TALLY_WIDTH * layout->zoom;
  double x = floor(is_centred ? spare / 2 : spare - margin);
  layout->tally = (RkRect){2 * margin, tray.y, x - 2 * margin - 2, height};
  for (RkPieceKind kind = 0; kind < RK_N_PIECE_KINDS; kind++) {
    if (kind == RK_PIECE_Y && layout->count == 1)
      continue;
    layout->supplies[kind] = (RkRect){x, tray.y, pitch, height};
    x += pitch;
  }
  if (is_centred)
    layout->progress = (RkRect){x + 2, tray.y, tray.width - x - 2 * margin - 2, height};
}

RkEquationsLayout rk_equations_layout(const RkCanvas *canvas, const RkEquationsScene *scene) {
  const double zoom = fmin(canvas->height / 380, fmax(1, rk_stage(canvas, RK_ARM_USUAL, 0).zoom));
  RkEquationsLayout layout = {scene->game.seen.system.count, .zoom = fmax(zoom, 0.6)};
  RkRect tray = rk_canvas_bounds(canvas);
  const double tray_height = scene->lacks_tray ? 0 : round(TRAY_HEIGHT * layout.zoom);
  const RkRect room = rk_rect_cut_top(&tray, tray.height - tray_height, 0);
  if (!scene->lacks_tray)
    place_tray(&layout, tray);
  place_stations(&layout, canvas, scene, room, false);
  if (layout.count == 1)
    return layout;
  RkEquationsLayout stacked = layout;
  place_stations(&stacked, canvas, scene, room, true);
  return pan_area(&stacked) > 1.2 * pan_area(&layout) ? stacked : layout;
}

double rk_equations_piece_size(const RkEquationsLayout *layout, const RkSystem *puzzle,
                               const RkSystem *system) {
  const RkStation *station = &layout->stations[layout->count - 1];
  double size = fmax(TOUCH_SIZE, LARGEST_PIECE * station->scale.stage.unit);
  for (int i = 0; i < 2 * layout->count; i++) {
    const RkRect space = layout->stations[i / 2].spaces[i % 2];
    size = rk_piles_fit(&puzzle->equations[i / 2].sides[i % 2], space, size);
    size = rk_piles_fit(&system->equations[i / 2].sides[i % 2], space, size);
  }
  return size;
}

RkPiles rk_equations_piles(const RkEquationsLayout *layout, const RkEquationsScene *scene,
                           int scale, int side) {
  g_return_val_if_fail(scale >= 0 && scale < layout->count, (RkPiles){0});
  const RkSystem *system = &scene->game.seen.system;
  return rk_piles(&system->equations[scale].sides[side], layout->stations[scale].spaces[side],
                  rk_equations_piece_size(layout, &scene->game.puzzle, system));
}

RkEquationsPlace rk_equations_drop_place(const RkEquationsLayout *layout, RkPoint point) {
  for (int scale = 0; scale < layout->count; scale++) {
    const RkStation *station = &layout->stations[scale];
    if (rk_rect_contains(station->pillar, point.x, point.y))
      return (RkEquationsPlace){RK_PART_PILLAR, scale};
    for (int side = 0; side < 2; side++)
      if (rk_rect_contains(station->targets[side], point.x, point.y))
        return (RkEquationsPlace){RK_PART_PAN, scale, side};
  }
  return (RkEquationsPlace){RK_PART_NONE};
}
