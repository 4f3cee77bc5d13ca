/* The lengths of the motions that sounds keep time with. */
#pragma once

#define RK_FLIP_SECONDS 0.65
#define RK_MARKER_SECONDS 0.7
