/* The eyes and mouths that all the machines share. */
#pragma once

#include "draw/props/face.h"
#include "draw/props/pen.h"

typedef struct {
  double x, y;    /* between the eyes */
  double spread;  /* from there to each */
  double radius;  /* of one */
  unsigned white; /* or 0, for pupils on a screen */
  unsigned pupil, brow;
  double scowl; /* the slant of the brows in degrees, unless it is sad */
} RkEyes;

void rk_pen_eyes(const RkPen *pen, RkFace face, RkEyes eyes);

/* A mouth in ink opens on teeth and a tongue. One in another colour is a light. */
void rk_pen_mouth(const RkPen *pen, RkFace face, unsigned color, double x, double y, double width);
