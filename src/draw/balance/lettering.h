/* Texts that change. Each has a small layer, so that what it is written on is not painted again. */
#pragma once

#include "draw/label.h"

typedef enum {
  RK_INK_ENGRAVED,
  RK_INK_ENAMEL,
  RK_INK_APRON,
  RK_INK_CHALK,
  RK_INK_ANGLE_CHALK,
  RK_INK_ALARM_CHALK,
} RkInk;

typedef struct {
  double size;
  RkInk ink;
  RkWeight weight;
  RkAlign align;
  gboolean wraps;
} RkLettering;

void rk_compose_text(RkCanvas *canvas, RkRect box, const char *text, RkLettering lettering);

typedef enum {
  RK_NAMEPLATE_BRASS,
  RK_NAMEPLATE_GREEN,
  RK_NAMEPLATE_RED,
} RkNameplate;

/* A plate with a screw at each end, and a text between them. */
void rk_compose_nameplate(RkCanvas *canvas, RkRect box, RkNameplate plate, const char *text,
                          double size);
