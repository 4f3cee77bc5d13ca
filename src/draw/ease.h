/* Curves from 0 to 1, for a motion's progress. Each clamps its input. */
#pragma once

double rk_ease_out(double t);
double rk_ease_in_out(double t);
double rk_ease_overshoot(double t); /* passes 1 a little, and comes back */
double rk_ease_bounce(double t);    /* lands on 1, and hops three times */

/* The progress, 0 to 1, of the stretch from `start` to `end` inside a longer motion. */
double rk_phase(double t, double start, double end);

double rk_lerp(double from, double to, double t);
