#include "draw/balance/scale.h"

#include "draw/balance/parts.h"

void rk_compose_scale(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene) {
  g_return_if_fail(scene->arm >= RK_ARM_SHORTEST && scene->arm <= RK_ARM_LONGEST);
  rk_compose_room(canvas, stage, scene);
  rk_compose_stand(canvas, stage, scene);
  rk_compose_dial(canvas, stage, scene);
  rk_compose_pans(canvas, stage, scene);
  rk_compose_beam(canvas, stage, scene);
}
