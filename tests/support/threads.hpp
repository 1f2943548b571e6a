// Running test code on other threads. Catch's assertions must stay on the first one.
#pragma once

#include <pthread.h>

#include <future>
#include <vector>

/// Runs `work(0)` to `work(count - 1)` at once, and passes on what any of them throws.
template <class Work>
void in_threads(int count, Work work) {
  std::vector<std::future<void>> threads;
  for (int i = 0; i < count; ++i) threads.push_back(std::async(std::launch::async, work, i));
  for (std::future<void>& thread : threads) thread.get();
}

/// Runs `work` on a stack of 128 KiB, which is what musl gives a thread.
template <class Work>
void on_a_small_stack(Work work) {
  std::packaged_task<void()> task(work);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 128 << 10);
  pthread_attr_setguardsize(&attributes, 1 << 20);  // So that no large frame can step over it.
  const auto run = [](void* given) -> void* {
    (*static_cast<std::packaged_task<void()>*>(given))();
    return nullptr;
  };
  pthread_t thread;
  const int failure = pthread_create(&thread, &attributes, run, &task);
  pthread_attr_destroy(&attributes);
  if (failure != 0) throw std::system_error(failure, std::generic_category());
  pthread_join(thread, nullptr);
  task.get_future().get();
}
