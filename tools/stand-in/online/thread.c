#include "online/online.h"
#include "online/options.h"

static HANDLE has_job, job_done;
static void (*next_job)(void);

static DWORD WINAPI run_jobs(void *unused) {
  (void)unused;
  while (WaitForSingleObject(has_job, INFINITE) == WAIT_OBJECT_0) {
    next_job();
    SetEvent(job_done);
  }
  return 0;
}

void run_on_net_thread(void (*job)(void)) {
  if (!options.second_thread) return job();
  if (!has_job) {
    has_job = CreateEventA(NULL, FALSE, FALSE, NULL);
    job_done = CreateEventA(NULL, FALSE, FALSE, NULL);
    CloseHandle(CreateThread(NULL, 0, run_jobs, NULL, 0, NULL));
  }
  next_job = job;
  SignalObjectAndWait(has_job, job_done, INFINITE, FALSE);
}
