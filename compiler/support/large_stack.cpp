#include "support/large_stack.h"

#include <pthread.h>

#include <future>
#include <system_error>

namespace pasj {

void runOnLargeStack(const std::function<void()> &function) {
  constexpr std::size_t stackBytes = std::size_t{256} << 20;
  std::packaged_task<void()> task(function);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stackBytes);
  pthread_t thread{};
  const auto runTask = [](void *argument) -> void * {
    (*static_cast<std::packaged_task<void()> *>(argument))();
    return nullptr;
  };
  const int errorCode = pthread_create(&thread, &attributes, runTask, &task);
  pthread_attr_destroy(&attributes);
  if (errorCode != 0)
    throw std::system_error(errorCode, std::generic_category(), "cannot start a thread");
  pthread_join(thread, nullptr);
  task.get_future().get();
}

} // namespace pasj
