/* Giving freed memory back to the system. The GNU C library would keep it for later, which after a
 * long search or a very large window is hundreds of megabytes. Elsewhere these do nothing. */
#pragma once

/* On any other thread than the main one, once it has freed what it worked with. */
void rk_memory_release_thread(void);

/* On the main thread, when much has been or is about to be freed. */
void rk_memory_release_soon(void);
