import Foundation
import Testing

@testable import ShrikeKit

struct DeepLinkTests {
  enum Tab: String, CaseIterable { case home, cards }

  func link(_ rest: String) throws -> DeepLink {
    try DeepLink(#require(URL(string: "wallet://PAY" + rest)), allowedBy: [.custom(scheme: "wallet", host: "pay")])
  }

  @Test func readsTheRouteAndTypedParameters() throws {
    let id = UUID()
    let link = try link("/to/J%C3%BCrgen/?note=a+b%20%2526&n=7&amount=10.05&id=\(id)&tab=cards&flag")
    #expect([link.host] + link.pathComponents == ["pay", "to", "Jürgen"])
    #expect(try [link.string("note"), link.string("flag")] == ["a+b %26", ""])
    #expect(try link.integer("n") == 7 && link.decimal("amount") == Decimal(1005) / 100)
    #expect(try link.uuid("id") == id && link.choice("tab", of: Tab.self) == .cards)
    #expect(link.contains("flag") && !link.contains("other"))
  }

  @Test(arguments: [
    "", "-1", "12abc", "1e9", "nan", "1,5", "1.2.3", ".", "%D9%A1", "%FF", String(repeating: "9", count: 40),
  ])
  func refusesValuesOfTheWrongForm(value: String) throws {
    let link = try link("?v=" + value)
    let calls: [() throws -> Any] = [
      { try link.integer("v") }, { try link.decimal("v") }, { try link.uuid("v") },
      { try link.choice("v", of: Tab.self) },
    ]
    #expect(calls.map { thrown(LinkError.self, by: $0) } == Array(repeating: .invalidParameter("v"), count: 4))
  }

  @Test(
    arguments: [
      ("?other=1", .missingParameter("to")), ("?to=1&to=2", .repeatedParameter("to")),
      ("?to=1&%74o=2", .repeatedParameter("to")), ("/f/..%2F..%2Fx?to=1", .malformedURL),
      ("/%2e%2e?to=1", .malformedURL),
      ("/a%00?to=1", .malformedURL), ("ment?to=1", .originNotAllowed(scheme: "wallet", host: "payment", port: nil)),
    ] as [(String, LinkError)])
  func refusesAmbiguousLinks(rest: String, error: LinkError) {
    #expect(thrown(LinkError.self) { try link(rest).string("to") } == error)
  }

  @Test func aNestedURLIsCheckedOnItsOwn() throws {
    let link = try link("?good=https%3A%2F%2Fhelp.example.com%2Fa&bad=https://help.example.com%40other.test")
    let pages = ["good", "bad"].map { try? link.url($0, allowedBy: [.https("help.example.com")]).absoluteString }
    #expect(pages == ["https://help.example.com/a", nil])
  }
}

@MainActor
struct SensitiveActionTests {
  let runs = Locked(0)
  let action: SensitiveAction

  init() { action = SensitiveAction(title: "Pay?", message: "5 EUR") { [runs] in runs.value += 1 } }

  @Test(arguments: [true, false])
  func theFirstAnswerIsFinal(isConfirmed: Bool) async throws {
    let first = try await action.run { _ in runs.value == 0 && isConfirmed }
    let second = try await action.run { _ in true }
    #expect([first, second, action.answer(isConfirmed: true)] == [isConfirmed, false, false])
    #expect(runs.value == (isConfirmed ? 1 : 0))
  }

  @Test func twoPromptsAtOnceRunItOnce() async throws {
    let outer = try await action.run { try await $0.run { _ in true } }
    #expect(!outer && runs.value == 1)
  }

  @Test func aFailedOrCancelledPromptRunsNothingAndCanBeRepeated() async throws {
    _ = try? await action.run { _ in throw CocoaError(.userCancelled) }
    let cancelled = Task { try await action.run { _ in true } }
    cancelled.cancel()
    _ = await cancelled.result
    #expect(runs.value == 0)
    try await action.run { _ in true }
    #expect(runs.value == 1)
  }
}
