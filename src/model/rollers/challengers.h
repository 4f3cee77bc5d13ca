/* The seven machines that a season of The Show is played against. */
#pragma once

/* From the foot of the ladder up. */
typedef enum {
  RK_MACHINE_ABACUS,
  RK_MACHINE_SLIDE_RULE,
  RK_MACHINE_PASCALINE,
  RK_MACHINE_CASH_REGISTER,
  RK_MACHINE_DIFFERENCE_ENGINE,
  RK_MACHINE_CALCULATOR,
  RK_MACHINE_MAINFRAME,
  RK_N_MACHINES,
} RkMachine;
