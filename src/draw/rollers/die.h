/* A die, as a solid that can be turned any way. */
#pragma once

#include "draw/canvas.h"

typedef struct {
  int value;      /* the face that is on top when `roll` is 0 */
  bool ivory;     /* or else red */
  double yaw;     /* radians, on the table */
  double roll;    /* radians that it has yet to roll */
  double heading; /* the direction in which it rolls */
  double lift;    /* above the table, in its own sizes */
} RkDie;

/* Adds the die and its shadow, over the point (x, y) of the table. */
void rk_compose_die(RkCanvas *canvas, const RkDie *die, double x, double y, double size);
