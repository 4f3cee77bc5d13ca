#include "draw/ease.h"

#include <math.h>

double rk_phase(double t, double start, double end) {
  return fmin(1, fmax(0, (t - start) / (end - start)));
}

double rk_lerp(double from, double to, double t) {
  return from + (to - from) * t;
}

double rk_ease_out(double t) {
  return 1 - pow(1 - rk_phase(t, 0, 1), 3);
}

double rk_ease_in_out(double t) {
  const double x = rk_phase(t, 0, 1);
  return x * x * (3 - 2 * x);
}

double rk_ease_overshoot(double t) {
  const double left = rk_phase(t, 0, 1) - 1;
  return 1 + left * left * (2.7 * left + 1.7);
}

/* A fall that takes one unit of time; each hop is half as long as the flight before it. */
double rk_ease_bounce(double t) {
  double time = rk_phase(t, 0, 1) * 2.75;
  double half = 1;
  for (int hop = 0; hop < 3 && time > half; hop++) {
    time -= half * 1.5;
    half /= 2;
  }
  return 1 - (half * half - time * time);
}
