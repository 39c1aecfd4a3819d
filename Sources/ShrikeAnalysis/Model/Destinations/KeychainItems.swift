import Foundation
import ShrikeIR

/// Knows the Keychain items that the app adds, and what guards them.
final class KeychainItems: AnalysisPart {
  private static let classKey: String = "kSecAttrAccessible"

  private lazy var items: [Sink] = sinks.all(.keychainItem) + sinks.entries(under: "kSecPrivateKeyAttrs")
  /// The classes that also select items in a lookup.
  private lazy var searchTerms: Set<String> = Set(
    constants.names(of: sinks.all(.keychainQuery).flatMap(\.values), key: Self.classKey))

  func classes() -> [Sink] {
    items.map { Sink(use: $0.use, values: $0.values, entry: Self.classKey) } + sinks.all(.keychainClass)
  }

  /// A control that is only evaluated drives a prompt, and guards no item.
  func accessControls() -> [Sink] {
    sinks.all(.keychainClass).filter { control in
      let takers: [String] = defUse.consumers(of: control.use).filter { program[$0].operation != .isPresent }.map(
        program.name)
      return !control.options.isEmpty && (takers.isEmpty || takers.contains { $0 != "evaluateAccessControl" })
    }.map { Sink(use: $0.use, values: $0.options) }
  }

  func portableItems() -> [Sink] {
    items.filter { item in
      constants.names(of: item.values, key: Self.classKey).contains {
        $0.hasPrefix(Self.classKey) && !$0.hasSuffix("ThisDeviceOnly")
          && WeakConstants.alwaysReadableClasses.title(of: $0) == nil
      }
    }.map { Sink(use: $0.use, values: $0.values, entry: "kSecValueData", assumptions: [.itemMustStay]) }
  }

  /// Whether another class can be written for `constant`. A lookup would no longer find the items that users have, or
  /// the new ones. An item that is synchronized cannot be kept to one device.
  func canReplace(_ constant: Origin, at sink: Sink) -> Bool {
    let mayBeSynchronized: Bool =
      sink.entry == nil
      ? program.symbol("synchronizable").exists || program.name(of: sink.use).hasPrefix("iCloud")
      : sink.values.flatMap { constants.all(of: $0, key: "kSecAttrSynchronizable") }.contains {
        !["false", "kCFBooleanFalse"].contains($0.constant)
      }
    return !searchTerms.contains(constant.constant ?? "") && !mayBeSynchronized
      && resolver.resolve(sink.use).receiver?.externalName != "Valet"
  }

  func unboundPrompts() -> [Sink] {
    let prompts: [Sink] = sinks.all(.biometricPrompt)
    guard !prompts.isEmpty else { return [] }
    let given: [Value] =
      sinks.entries(under: "kSecUseAuthenticationContext").flatMap(\.values)
      + mentions.occurrences(of: ["PrivateKey"]).compactMap { program.argument("authenticationContext", of: $0) }
      + mentions.occurrences(of: ["authenticationContext"]).filter { program[$0].operation == .call }.compactMap {
        program.arguments(of: $0).first
      }
    let bound: [Value] = contexts(given)
    return prompts.filter { prompt in
      !contexts(prompt.values).contains { context in bound.contains { slices.isSame($0, as: context) } }
        && !enrols(prompt)
    }
  }

  private func contexts(_ values: [Value]) -> [Value] { values.flatMap { constants.all(of: $0) }.map(\.value) }

  /// Whether passing a prompt leads to an item with access control being made, as when the user turns Face ID on.
  private func enrols(_ prompt: Sink) -> Bool {
    reach.firstReached(from: callGraph.handlers(passedTo: prompt.use), depth: Limits.nearCalls) {
      program.name(of: $0) == "SecAccessControlCreateWithFlags"
    } != nil
  }

  /// The values that go into the Keychain, directly or through a library.
  func writes() -> [Sink] {
    let wrapped: [Sink] = mentions.occurrences(of: ["KeychainValue"]).compactMap { wrapper in
      program.argument("wrappedValue", of: wrapper).map {
        Sink(use: wrapper, values: [$0], key: program.arguments(of: wrapper).dropFirst().first)
      }
    }
    return sinks.all(.keychainValue) + wrapped
      + sinks.all(.keychainItem).map { Sink(use: $0.use, values: $0.values, entry: "kSecValueData") }
  }
}
