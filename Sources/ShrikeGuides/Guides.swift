import ShrikeModel

/// The guides of all rules.
package enum Guides {
  /// Every guide, in alphabetical order of id.
  package static let all: [Guide] = [
    .atsException,
    .biometricBypassable,
    .cleartextHTTP,
    .commandInjection,
    .credentialOutsideKeychain,
    .deepLinkOpenRedirect,
    .deepLinkUnconfirmedAction,
    .fileProtectionMissing,
    .fileProtectionWeak,
    .fileSharingEnabled,
    .formatStringInjection,
    .hardcodedCryptoKey,
    .hardcodedSecret,
    .insecureRandom,
    .insecureTextEntry,
    .javaScriptInjection,
    .jwtIncompleteValidation,
    .jwtUnverifiedClaims,
    .keychainWeakAccessibility,
    .pathTraversal,
    .predicateInjection,
    .regexInjection,
    .sensitiveCleartextStorage,
    .sensitiveDataInURL,
    .sensitiveLogging,
    .sensitivePasteboard,
    .snapshotUnprotected,
    .sqlInjection,
    .staticIV,
    .tlsValidationDisabled,
    .tlsWeakVersion,
    .tokenExpiryUnchecked,
    .unsafeDeserialization,
    .weakCipher,
    .weakHash,
    .weakKeyDerivation,
    .weakKeySize,
    .webViewUncheckedBridge,
    .webViewUnsafeConfiguration,
    .xmlExternalEntity,
  ]

  /// The guide of the rule with this id, or nil if there is no such rule.
  package static func guide(for id: RuleID) -> Guide? {
    all.first { $0.id == id }
  }

  /// The guides that a user means by an id or an alias, in any letter case. An alias may stand for two rules.
  package static func guides(named name: String) -> [Guide] {
    all.filter { guide in
      ([guide.id.rawValue] + guide.aliases).contains { $0.lowercased() == name.lowercased() }
    }
  }
}
