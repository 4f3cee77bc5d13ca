/* OpenAL Soft, loaded when it is first needed so that start-up does not pay for it. */
#pragma once

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

typedef struct {
  LPALCOPENDEVICE alcOpenDevice;
  LPALCCLOSEDEVICE alcCloseDevice;
  LPALCCREATECONTEXT alcCreateContext;
  LPALCMAKECONTEXTCURRENT alcMakeContextCurrent;
  LPALCDESTROYCONTEXT alcDestroyContext;
  LPALCGETINTEGERV alcGetIntegerv;
  LPALCGETPROCADDRESS alcGetProcAddress;
  LPALGENSOURCES alGenSources;
  LPALDELETESOURCES alDeleteSources;
  LPALSOURCEI alSourcei;
  LPALSOURCEF alSourcef;
  LPALGETSOURCEI alGetSourcei;
  LPALSOURCEPLAY alSourcePlay;
  LPALSOURCESTOP alSourceStop;
  LPALGENBUFFERS alGenBuffers;
  LPALDELETEBUFFERS alDeleteBuffers;
  LPALBUFFERDATA alBufferData;
} RkOpenAl;

/* NULL if the library is not installed. For any thread. */
const RkOpenAl *rk_openal(void);
