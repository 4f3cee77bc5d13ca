/* The app as a Wayland client. The compositor shows it in one X window, and turns the driver's X
 * events into Wayland ones. */
#pragma once

#include "e2e/driver.h"
#include "support/compositor.h"

/* Starts a compositor, on which the driver's next launch appears. Stop the app before
 * freeing it. */
RkCompositor *rk_driver_use_wayland(RkDriver *self, RkDisplayMode mode);
