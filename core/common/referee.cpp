#include "common/referee.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace querybox {
namespace {

// Whether the line is words with one space between them.
bool isTidy(std::string_view line) {
  char previous = ' ';
  for (const char c : line) {
    if (isBlank(c) && (c != ' ' || previous == ' ')) return false;
    previous = c;
  }
  return previous != ' ';
}

std::string tidied(std::string_view line) {
  std::string words;
  bool gap = false;
  for (const char c : line) {
    if (!isBlank(c) && gap && !words.empty()) words += ' ';
    if (!isBlank(c)) words += c;
    gap = isBlank(c);
  }
  return words;
}

}  // namespace

std::string Referee::open(RefereeOptions options) {
  options_ = options;
  std::string out;
  judge_->open(out);
  record('<', out);
  outcome_ = judge_->outcome();
  return out;
}

std::string Referee::feed(std::string_view bytes) {
  std::string out;
  while (!bytes.empty() && !failed()) {
    const std::size_t length = std::min(bytes.find('\n'), bytes.size());
    const std::size_t consumed = std::min(length + 1, bytes.size());
    bytesHeard_ += consumed;
    if (line_.size() + length > kLongestLine) {
      fail(Verdict::OutputLimit, Error("line-too-long", "The program printed a line longer than 64 KB."));
    } else if (bytesHeard_ > kMostOutput) {
      fail(Verdict::OutputLimit, Error("output-too-long", "The program printed more than 64 MB."));
    } else if (consumed == length) {
      line_.append(bytes);
    } else {
      endLine(line_.empty() ? bytes.substr(0, length) : line_.append(bytes.substr(0, length)), out);
    }
    bytes.remove_prefix(consumed);
  }
  return out;
}

std::string Referee::close() {
  std::string out;
  if (!failed() && !line_.empty()) {
    tolerate(Error("no-last-newline", "The last line has no line end."));
    endLine(line_, out);
  }
  if (!outcome_) {
    outcome_ = Outcome{Verdict::WrongAnswer, Error("ended-early", "The program ended before the game did.")};
  }
  return out;
}

void Referee::fail(Verdict verdict, const Error& fault) {
  outcome_ = Outcome{verdict, fault.at({lineNumber_, fault.position().column})};
}

void Referee::tolerate(const Error& slip) {
  if (options_.strict) {
    fail(Verdict::PresentationError, slip);
  } else if (!warning_) {
    warning_ = slip.at({lineNumber_, 0});
  }
}

void Referee::endLine(std::string_view line, std::string& out) {
  while (!line.empty() && line.back() == '\r') line.remove_suffix(1);
  if (lineNumber_ == 1 && skipByteOrderMark(line)) {
    tolerate(Error("byte-order-mark", "The output begins with a byte order mark."));
  }
  if (isTidy(line)) {
    judgeLine(line, out);
  } else {
    const std::string words = tidied(line);
    // Only the first slip is reported, and a flood of them must stay cheap.
    if (!warning_ && !failed()) {
      tolerate(
          words.empty()
              ? Error("empty-line", "The program printed an empty line.")
              : Error("stray-blanks", "The line \"{text}\" has stray blanks.").with("text", excerpt(line)));
    }
    if (!words.empty()) judgeLine(words, out);
  }
  line_.clear();
  ++lineNumber_;
}

void Referee::judgeLine(std::string_view line, std::string& out) {
  record('>', line);
  if (!outcome_) {
    const std::size_t before = out.size();
    judge_->hear(line, out);
    record('<', std::string_view(out).substr(before));
    const std::optional<Outcome>& outcome = judge_->outcome();
    if (!outcome) return;
    outcome_ = outcome;
    if (outcome->fault) fail(outcome->verdict, *outcome->fault);
  } else if (!failed()) {
    fail(Verdict::PresentationError,
         Error("output-after-end", "The program printed \"{text}\" after the game had ended.")
             .with("text", excerpt(line)));
  }
}

void Referee::record(char side, std::string_view lines) {
  while (options_.keepTranscript && !lines.empty()) {
    transcript_.append(1, side).append(takeLine(lines)) += '\n';
  }
}

}  // namespace querybox
