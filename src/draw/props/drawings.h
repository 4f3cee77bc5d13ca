/* The drawings of the prizes, by the file that they are in. */
#pragma once

#include "draw/props/pen.h"

/* home-prizes.c */
void rk_draw_toaster(const RkPen *pen, int variant);
void rk_draw_television(const RkPen *pen, int variant);
void rk_draw_sofa(const RkPen *pen, int variant);
void rk_draw_jukebox(const RkPen *pen, int variant);
void rk_draw_pool_table(const RkPen *pen, int variant);
void rk_draw_piano(const RkPen *pen, int variant);
void rk_draw_hot_tub(const RkPen *pen, int variant);
void rk_draw_kitchen(const RkPen *pen, int variant);

/* hobby-prizes.c */
void rk_draw_roller_skates(const RkPen *pen, int variant);
void rk_draw_guitar(const RkPen *pen, int variant);
void rk_draw_camera(const RkPen *pen, int variant);
void rk_draw_telescope(const RkPen *pen, int variant);
void rk_draw_watch(const RkPen *pen, int variant);
void rk_draw_ring(const RkPen *pen, int variant);

/* holiday-prizes.c */
void rk_draw_tent(const RkPen *pen, int variant);
void rk_draw_ski_holiday(const RkPen *pen, int variant);
void rk_draw_rome(const RkPen *pen, int variant);
void rk_draw_tokyo(const RkPen *pen, int variant);
void rk_draw_safari(const RkPen *pen, int variant);

/* vehicle-prizes.c */
void rk_draw_bicycle(const RkPen *pen, int variant);
void rk_draw_scooter(const RkPen *pen, int variant);
void rk_draw_canoe(const RkPen *pen, int variant);
void rk_draw_sailing_boat(const RkPen *pen, int variant);
void rk_draw_cruise(const RkPen *pen, int variant);
void rk_draw_car(const RkPen *pen, int variant);
void rk_draw_half_car(const RkPen *pen, int variant);
