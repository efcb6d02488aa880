#include "server/lsp/progress.h"

namespace pasj {
namespace {

// Progress is reported for work that exceeds either threshold.
constexpr std::chrono::milliseconds reportDelay(200);
constexpr std::size_t minReportedStepCount = 200;

} // namespace

Progress::~Progress() {
  if (lastPercentage)
    send({"end"});
}

void Progress::report(std::size_t completedCount, std::size_t total) {
  if (token.empty() && connection.capabilities.workDoneProgress &&
      (total >= minReportedStepCount || std::chrono::steady_clock::now() - start > reportDelay)) {
    token = "pasj-" + std::to_string(start.time_since_epoch().count());
    tokenAccepted = connection.client.request("window/workDoneProgress/create",
                                              lsp::WorkDoneProgressCreateParams{token});
  }
  // A token may be used only after the client has accepted it, and the work must not block on that.
  const bool isBeginning =
      tokenAccepted.valid() &&
      tokenAccepted.wait_for(std::chrono::seconds(0)) == std::future_status::ready &&
      tokenAccepted.get();
  const auto percentage = static_cast<unsigned>(completedCount * 100 / total);
  if (isBeginning)
    send({"begin", title, lastPercentage = percentage});
  else if (lastPercentage && percentage >= *lastPercentage + 10)
    send({"report", std::nullopt, lastPercentage = percentage});
}

void Progress::operator()(std::size_t completedCount, std::size_t total) {
  connection.client.throwIfCancelled();
  report(completedCount, total);
}

void Progress::send(lsp::WorkDoneProgress value) {
  connection.client.notify("$/progress", lsp::ProgressParams{token, std::move(value)});
}

} // namespace pasj
