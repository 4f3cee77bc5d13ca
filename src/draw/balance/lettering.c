#include "draw/balance/lettering.h"

#include "draw/balance/materials.h"
#include "draw/shapes.h"

typedef struct {
  RkLettering lettering;
  char text[160];
} Text;

static void paint_text(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Text *text = data;
  const RkLettering *style = &text->lettering;
  const RkRoomColors colors = rk_room_colors(palette);
  const RkColor inks[] = {
      [RK_INK_ENGRAVED] = rk_metal_colors(palette, RK_METAL_BRASS, 0).ink,
      [RK_INK_ENAMEL] = colors.enamel_ink,
      [RK_INK_APRON] = colors.apron_ink,
      [RK_INK_CHALK] = colors.chalk,
      [RK_INK_ANGLE_CHALK] = colors.angle_chalk,
      [RK_INK_ALARM_CHALK] = colors.alarm_chalk,
  };
  rk_paint_label(
      cr, palette, text->text, (RkRect){1, 0, width - 2, height},
      (RkLabelStyle){style->size, inks[style->ink], style->weight, style->align, style->wraps});
}

void rk_compose_text(RkCanvas *canvas, RkRect box, const char *text, RkLettering lettering) {
  Text layer = {lettering};
  RK_LABEL_COPY(layer.text, text);
  RK_CANVAS_ADD(canvas, rk_rect_snap(box), paint_text, &layer);
}

static void paint_plate(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const RkNameplate plate = *(const RkNameplate *)data;
  const RkRoomColors colors = rk_room_colors(palette);
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, 0);
  const RkRect box = {0, 0, width, height};
  const RkColor enamel = plate == RK_NAMEPLATE_GREEN ? colors.level : colors.alarm;
  rk_path_rounded(cr, box, height / 6);
  rk_fill(cr, brass.body);
  rk_path_rounded(cr, rk_rect_inset(box, height / 18, height / 18), height / 8);
  rk_fill(cr, plate == RK_NAMEPLATE_BRASS ? brass.light : enamel);
  rk_path_circle(cr, height / 4, height / 2, height / 14);
  rk_path_circle(cr, width - height / 4, height / 2, height / 14);
  rk_fill(cr, plate == RK_NAMEPLATE_BRASS ? brass.dark : brass.light);
}

void rk_compose_nameplate(RkCanvas *canvas, RkRect box, RkNameplate plate, const char *text,
                          double size) {
  RK_CANVAS_ADD(canvas, rk_rect_snap(box), paint_plate, &plate);
  const RkInk ink = plate == RK_NAMEPLATE_BRASS ? RK_INK_ENGRAVED : RK_INK_ENAMEL;
  rk_compose_text(canvas, rk_rect_inset(box, box.height * 0.42, 0), text,
                  (RkLettering){size, ink, RK_WEIGHT_HEAVY});
}
