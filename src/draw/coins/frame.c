#include "draw/balance/lettering.h"
#include "draw/coins/parts.h"
#include "draw/shapes.h"

#define DEPTH 3.0

typedef struct {
  RkRect inside;
  gint64 lining; /* an RkLining, as wide as the rest, so that there is no padding to compare */
} Frame;

static void paint_frame(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const Frame *frame = data;
  const RkRoomColors colors = rk_room_colors(palette);
  const bool is_felt = frame->lining == RK_LINING_FELT && !palette->high_contrast;
  const RkColor color = is_felt ? colors.felt : colors.slate;
  rk_paint_wall_frame(cr, palette, (RkRect){0, 0, width - DEPTH, height - DEPTH}, DEPTH);
  rk_path_rounded(cr, frame->inside, 3);
  rk_set_vertical(cr, frame->inside, color, rk_color_shade(color, 0.06));
  cairo_fill(cr);
}

void rk_compose_coin_frame(RkCanvas *canvas, const RkCoinLayout *layout, RkRect box,
                           RkLining lining, const char *title) {
  const Frame frame = {rk_coin_frame_inside(layout, (RkRect){0, 0, box.width, box.height}), lining};
  const double border = frame.inside.x;
  const RkRect bounds = {box.x, box.y, box.width + DEPTH, box.height + DEPTH};
  RK_CANVAS_ADD(canvas, bounds, paint_frame, &frame);
  if (layout->plate > 0)
    rk_compose_nameplate(
        canvas, (RkRect){box.x + border, box.y + border, frame.inside.width, layout->plate},
        RK_NAMEPLATE_BRASS, title, 14 * layout->zoom);
}
