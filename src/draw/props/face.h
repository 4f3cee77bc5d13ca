/* How a machine feels. */
#pragma once

typedef enum {
  RK_FACE_CALM,
  RK_FACE_THINKING,
  RK_FACE_HAPPY,
  RK_FACE_SAD,
} RkFace;
