/* Giving freed memory back to the system. The GNU C library would keep it for later, which after a
 * long search or a very large window is hundreds of megabytes. Elsewhere these do nothing. */
#pragma once

/* Call it before any thread is started. */
void rk_memory_init(void);

/* On the main thread, when much has been or is about to be freed. */
void rk_memory_release_soon(void);
