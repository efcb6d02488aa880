// The base of ANTLR's generated parser. Generated code calls these members by name, so hiding
// antlr4::Parser's own redirects it to the ParseSession: no token or context object is created, and
// matching never fails. docs/grammar.md lists what this requires of the grammar.
#pragma once

#include "syntax/parse_session.h"

#include <antlr4-runtime.h>

// NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static)
class ParserBase : public antlr4::Parser {
public:
  explicit ParserBase(antlr4::TokenStream *input) : antlr4::Parser(input) {}

  pasj::ParseSession *session = nullptr;

protected:
  struct Lookahead {
    [[nodiscard]] std::size_t LA(int /*distance*/) const {
      const pasj::Tok kind = parser->session->peekToken();
      return kind == pasj::Tok::EndOfFile ? antlr4::Token::EOF : static_cast<std::size_t>(kind);
    }
    std::size_t adaptivePredict(Lookahead * /*input*/, std::size_t decision,
                                void * /*context*/) const {
      return parser->session->predictAlternative(decision);
    }
    ParserBase *parser;
  };

  struct NullErrorStrategy {
    void sync(ParserBase * /*parser*/) {}
    void reportMatch(ParserBase * /*parser*/) {}
    void recoverInline(ParserBase * /*parser*/) {
      throw std::logic_error("the generated parser rejected a token that the automaton accepts");
    }
    void reportError(ParserBase *parser, const std::exception & /*error*/) {
      recoverInline(parser);
    }
    void recover(ParserBase *parser, const std::exception_ptr & /*error*/) {
      recoverInline(parser);
    }
  };

  /// No code reads a context, so none is created.
  struct NullContextTracker {
    template <class Context>
    Context *createInstance(antlr4::ParserRuleContext * /*parent*/, std::size_t /*state*/) {
      return nullptr;
    }
  };

  template <class Simulator> Lookahead *getInterpreter() { return _input; }
  void setState(std::size_t state) { session->setState(state); }
  [[nodiscard]] std::size_t getState() const { return session->getState(); }
  void enterRule(antlr4::ParserRuleContext * /*context*/, std::size_t state,
                 std::size_t rule) final {
    session->enterRule(static_cast<pasj::Syn>(rule), state);
  }
  void exitRule() { session->exitRule(); }
  void enterOuterAlt(antlr4::ParserRuleContext * /*context*/, std::size_t /*alternative*/) {}
  antlr4::Token *match(std::size_t /*kind*/) { return consume(); }
  antlr4::Token *consume() final {
    session->consumeToken();
    return nullptr;
  }

  Lookahead lookahead{this};
  NullErrorStrategy errorStrategy;
  Lookahead *_input = &lookahead;
  NullErrorStrategy *_errHandler = &errorStrategy;
  NullContextTracker _tracker;
};
// NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)
