/* What differs between systems, and between an installed app and one in its build tree. */
#pragma once

/* Call it first: sets the locale, and finds the translations and the settings schema. */
void rk_platform_init(void);
