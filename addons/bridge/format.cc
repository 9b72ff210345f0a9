#include "format.h"
#include <cstdio>
#include <cstring>
#include "faults.h"

namespace {

struct Job {
  char *text;
  size_t capacity;
  char format[512];
  char *arguments;
};

bool writes_to_memory(const char *format) {
  while ((format = strchr(format, '%'))) {
    format += 1 + strspn(format + 1, "-+ #*.0123456789hlLIwzjt");
    if (*format == 'n') return true;
    if (*format) format++;
  }
  return false;
}

void expand(void *argument) {
  auto &job = *static_cast<Job *>(argument);
  _vsnprintf(job.text, job.capacity - 1, job.format, job.arguments);
  job.text[job.capacity - 1] = 0;
}

}  // namespace

void format_text(char *text, size_t capacity, const char *format, char *arguments) {
  Job job{text, capacity, {}, arguments};
  copy_text(job.format, sizeof job.format, format);
  if (writes_to_memory(job.format) || catch_faults(expand, &job).code) copy_text(text, capacity, job.format);
}
