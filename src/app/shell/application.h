/* The application: its command line, and the life of its one window. */
#pragma once

#include <adwaita.h>

#define RK_TYPE_APPLICATION (rk_application_get_type())
G_DECLARE_FINAL_TYPE(RkApplication, rk_application, RK, APPLICATION, AdwApplication)

RkApplication *rk_application_new(void);
