#include "draw/rect.h"

#include <glib.h>
#include <math.h>

RkRect rk_rect_around(double center_x, double center_y, double width, double height) {
  return (RkRect){center_x - width / 2, center_y - height / 2, width, height};
}

RkRect rk_rect_inset(RkRect rect, double dx, double dy) {
  return (RkRect){rect.x + dx, rect.y + dy, rect.width - 2 * dx, rect.height - 2 * dy};
}

RkRect rk_rect_intersect(RkRect a, RkRect b) {
  const double x = fmax(a.x, b.x);
  const double y = fmax(a.y, b.y);
  return (RkRect){x, y, fmax(0, fmin(a.x + a.width, b.x + b.width) - x),
                  fmax(0, fmin(a.y + a.height, b.y + b.height) - y)};
}

RkRect rk_rect_snap(RkRect rect) {
  return (RkRect){round(rect.x), round(rect.y), round(rect.width), round(rect.height)};
}

RkRect rk_rect_to_pixels(RkRect rect, double scale) {
  return rk_rect_snap(
      (RkRect){rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale});
}

bool rk_rect_equal(RkRect a, RkRect b) {
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

bool rk_rect_is_empty(RkRect rect) {
  return !(rect.width > 0 && rect.height > 0);
}

bool rk_rect_contains(RkRect rect, double x, double y) {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

double rk_rect_center_x(RkRect rect) {
  return rect.x + rect.width / 2;
}

double rk_rect_center_y(RkRect rect) {
  return rect.y + rect.height / 2;
}

RkRect rk_rect_part(RkRect rect, double left, double top, double right, double bottom) {
  return (RkRect){rect.x + rect.width * left, rect.y + rect.height * top,
                  rect.width * (right - left), rect.height * (bottom - top)};
}

RkRect rk_rect_column(RkRect rect, int index, int count, double gap) {
  const double pitch = (rect.width + gap) / count;
  return (RkRect){rect.x + index * pitch, rect.y, pitch - gap, rect.height};
}

RkRect rk_rect_row(RkRect rect, int index, int count, double gap) {
  const double pitch = (rect.height + gap) / count;
  return (RkRect){rect.x, rect.y + index * pitch, rect.width, pitch - gap};
}

RkRect rk_rect_cell(RkRect area, int columns, int rows, int index) {
  g_return_val_if_fail(columns > 0, area);
  const double width = floor(area.width / columns);
  const double height = floor(area.height / rows);
  const int row = index / columns;
  const double slack = round((area.width - width * columns) / 2);
  return (RkRect){area.x + slack + index % columns * width, area.y + row * height, width, height};
}

RkRect rk_rect_cut_top(RkRect *rest, double height, double gap) {
  const RkRect strip = {rest->x, rest->y, rest->width, round(height)};
  rest->y += strip.height + gap;
  rest->height -= strip.height + gap;
  return strip;
}
