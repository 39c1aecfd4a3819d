import Testing

@testable import ShrikeAnalysis

struct WordTests {
  static let labelled: [(DataClass?, String)] = [
    (.password, "password userPassword PASSWORD new_password passwordString passphrase passcode passwordForAccount"),
    (.token, "accessToken refresh_token authTokens idToken bearerToken sessionToken tokenData jwt"),
    (.apiKey, "apiKey APIKey clientSecret"),
    (.cryptoKey, "privateKey encryptionKey"),
    (.recoveryPhrase, "mnemonic seedPhrase recoveryPhrase"),
    (.oneTimeCode, "otp verificationCode"),
    (.card, "cardNumber creditCardNumber cvv"),
    (.identity, "ssn socialSecurityNumber passportNumber"),
    (.bankAccount, "iban routingNumber"),
    (.health, "diagnosis"),
    (.finance, "accountBalance"),
    (nil, "tokenCount passwordField passwordLength passwordPlaceholder tokenURL tokenizer"),
    (nil, "hasPassword isTokenValid showPassword"),
    (nil, "pageToken NotificationToken cancellationToken deviceToken"),
    (nil, "hashedPassword encryptedToken maskedCardNumber"),
    (nil, "publicKey cacheKey key keyboard spinner author username"),
  ]

  @Test(arguments: labelled)
  func nameIsJudgedByItsHeadNoun(dataClass: DataClass?, names: String) throws {
    let words = try Catalog().words
    #expect(names.split(separator: " ").filter { words.judge(name: String($0))?.dataClass != dataClass } == [])
  }

  @Test func theQuickLookPassesEverySensitiveNameAndFewOthers() throws {
    let words = try Catalog().words
    let sensitive = Self.labelled.filter { $0.0 != nil }.flatMap { $0.1.split(separator: " ").map(String.init) }
    #expect((sensitive + ["userpasswd", "novaSenha", "JWTs"]).filter { !words.mayJudge($0.words) } == [])
    #expect(["backgroundColor", "viewDidAppear"].filter { words.mayJudge($0.words) } == [])
  }

  @Test func aBareWordIsWeakUntilItIsQualified() throws {
    let words = try Catalog().words
    #expect(["token", "pin", "authToken"].map { words.judge(name: $0)?.strength } == [.weak, .weak, .clear])
  }

  @Test func keysAndControlsAreJudgedByWhatTheyHold() throws {
    let words = try Catalog().words
    #expect(
      [words.judge(key: "passwordKey"), words.judge(control: "passwordField")].map { $0?.dataClass } == [
        .password, .password,
      ])
  }

  @Test func aTeamsWordsChangeTheVerdict() throws {
    let additions = CatalogAdditions(sensitiveWords: [SensitiveWord("voucherCode")], harmlessWords: ["gameToken"])
    let verdicts = try [Catalog(), Catalog(adding: additions)].map { catalog in
      ["savedVoucherCode", "gameToken", "accessToken"].map { catalog.words.judge(name: $0) != nil }
    }
    #expect(verdicts == [[false, true, true], [true, false, true]])
  }
}
