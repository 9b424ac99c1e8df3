/* Runs main on a thread with a large stack, where Linux limits the main thread's. It is C and C++ alike. */
#include <pthread.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

int __real_main(int count, char **words);

static int word_count;

static void *run_main(void *words) { exit(__real_main(word_count, (char **) words)); }

int __wrap_main(int count, char **words) {
  pthread_attr_t attributes;
  pthread_t thread;
  word_count = count;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, (size_t) GRIDSOLVER_MB << 20);
  if (pthread_create(&thread, &attributes, run_main, words)) run_main(words);
  return pthread_join(thread, NULL);
}

#ifdef __cplusplus
}
#endif
