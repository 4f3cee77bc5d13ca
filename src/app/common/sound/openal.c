#include "config.h"

#include "app/common/sound/openal.h"

#include <gmodule.h>

#if defined(G_OS_WIN32)
static const char *const names[] = {"libopenal-1.dll", "OpenAL32.dll"};
#elif defined(__APPLE__)
static const char *const names[] = {"@executable_path/../Frameworks/libopenal.1.dylib",
                                    RK_OPENAL_LIBDIR "/libopenal.1.dylib"};
#else
static const char *const names[] = {"libopenal.so.1"};
#endif

static GModule *open_for_good(const char *name) {
  GModule *module = g_module_open(name, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  if (module != NULL)
    g_module_make_resident(module);
  return module;
}

#ifdef __linux__

typedef void (*AlsaHandler)(const char *file, int line, const char *function, int error,
                            const char *format, ...);

static void ignore(const char *file, int line, const char *function, int error, const char *format,
                   ...) {
}

/* OpenAL may turn to ALSA, which writes lines of complaint if there is no sound card. */
static void quieten_system(void) {
  GModule *alsa = open_for_good("libasound.so.2");
  int (*set_handler)(AlsaHandler) = NULL;
  if (alsa != NULL && g_module_symbol(alsa, "snd_lib_error_set_handler", (gpointer *)&set_handler))
    set_handler(ignore);
}

#else

static void quieten_system(void) {
}

#endif

static gboolean find_functions(GModule *module, RkOpenAl *al) {
#define FIND(function) g_module_symbol(module, #function, (gpointer *)&al->function)
  return FIND(alcOpenDevice) && FIND(alcCloseDevice) && FIND(alcCreateContext) &&
         FIND(alcMakeContextCurrent) && FIND(alcDestroyContext) && FIND(alcGetIntegerv) &&
         FIND(alcGetProcAddress) && FIND(alGenSources) && FIND(alDeleteSources) &&
         FIND(alSourcei) && FIND(alSourcef) && FIND(alGetSourcei) && FIND(alSourcePlay) &&
         FIND(alSourceStop) && FIND(alGenBuffers) && FIND(alDeleteBuffers) && FIND(alBufferData);
#undef FIND
}

static gpointer load(gpointer unused) {
  static RkOpenAl al;
  GModule *module = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(names) && module == NULL; i++)
    module = open_for_good(names[i]);
  if (module == NULL || !find_functions(module, &al))
    return NULL;
  quieten_system();
  return &al;
}

const RkOpenAl *rk_openal(void) {
  static GOnce once = G_ONCE_INIT;
  return g_once(&once, load, NULL);
}
