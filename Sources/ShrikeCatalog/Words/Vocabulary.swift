/// The words by which names are judged. A phrase is written without spaces.
package enum Vocabulary {
  /// For each category, the phrases that are clear and those that have other meanings too.
  static let phrases: [(Sensitivity.Category, clear: String, ambiguous: String)] = [
    (
      .password, "password passwd passphrase passcode pincode userpin pinnumber securityanswer",
      "pin pwd pw credential cred"
    ),
    (
      .token,
      """
      accesstoken refreshtoken authtoken idtoken bearertoken sessiontoken apitoken oauthtoken identitytoken logintoken
      jwt bearer authorizationheader authheader sessioncookie authcookie tokensecret authenticationtoken authorizationtoken
      """, "token sessionid authorization authorizationcode authcode"
    ),
    (
      .apiKey,
      "apikey restapikey apisecret clientsecret consumersecret appsecret secretaccesskey webhooksecret sharedsecret signingsecret",
      "secret accesskey authkey"
    ),
    (
      .cryptoKey,
      "privatekey secretkey encryptionkey masterkey signingkey aeskey symmetrickey privkey hmackey spendkey",
      "sessionkey"
    ),
    (
      .recoveryPhrase,
      "recoveryphrase seedphrase mnemonic secretphrase backupphrase seedword recoveryword recoverykey walletseed",
      ""
    ),
    (
      .oneTimeCode,
      "otp totp hotp otpcode totpcode onetimecode onetimepassword recoverycode backupcode twofactorcode mfacode",
      "verificationcode"
    ),
    (
      .card,
      "cardnumber creditcard creditcardnumber debitcard cardno ccnumber ccno ccnum cardnum cvv cvc cvvnumber cardsecuritycode primaryaccountnumber",
      "securitycode"
    ),
    (
      .identity,
      """
      ssn socialsecuritynumber passportnumber passportno passportscan passportphoto nationalid nationalidnumber taxid taxnumber driverslicense driverlicense
      driverslicensenumber nationalinsurancenumber aadhaar aadhaarnumber
      """, ""
    ),
    (.bankAccount, "iban bankaccountnumber routingnumber", "accountnumber"),
    (
      .health,
      """
      diagnosis diagnoses medication prescription medicalrecord medicalhistory healthrecord healthdata bloodpressure bloodglucose
      bloodtype labresult patientrecord allergies allergy symptom glucoselevel disease medicalcondition
      glucose glucosereading bloodsugar dosage medicationname medicinename
      """, ""
    ),
    (
      .finance,
      "accountbalance walletbalance bankstatement availablebalance payslip salary networth taxreturn portfoliovalue",
      "balance"
    ),
    (.privateContent, "privatenote privatedocument privatemessage privatedata sensitivedata personaldata", ""),
  ]

  /// The phrases that are clear even at the end of a longer word.
  static let runTogether: [String] = ["password", "passwd", "apikey", "accesstoken"]

  /// Words that make whatever they name sensitive, wherever they stand.
  static let topics: [String: Sensitivity.Category] = [
    "medical": .health, "patient": .health, "patients": .health, "therapy": .health, "clinical": .health,
    "passport": .identity, "kyc": .identity, "bank": .finance, "banking": .finance, "tax": .finance,
    "payroll": .finance,
    "private": .privateContent, "confidential": .privateContent, "sensitive": .privateContent, "diary": .privateContent,
    "secret": .privateContent, "secrets": .privateContent, "credentials": .password, "keystore": .cryptoKey,
  ]

  /// Words for what anyone may see, even of a sensitive subject.
  static let publicMatters: Set<String> = Set(
    words:
      "branch branches holiday holidays rate rates logo logos icon icons artwork faq policy terms news catalog glossary locations"
  )

  /// Words in the name of a service that hands out tokens for push notifications.
  package static let pushServices: Set<String> = Set(words: "messaging fcm apns push")

  /// Words after the head noun that only say how it is held.
  static let carriers: Set<String> = Set(
    words:
      "string str data text value bytes raw base hex json list array input copy utf plain plaintext word words digits dict"
  )

  /// Words around the name of a text field or label.
  static let controlWords: Set<String> = Set(
    words: "field text label lbl txt tf input view entry secure textfield outlet value")

  /// Words that end the name of a storage key.
  package static let keyWords: Set<String> = Set(words: "key keys")

  static let prepositions: Set<String> = Set(words: "for from with in of by at to")

  static let flagPrefixes: Set<String> = Set(
    words:
      "is has should can did will needs need use uses show shows hide allow allows enable requires require include includes was on num max min no"
  )

  /// Words that say that the secret cannot be read from the value.
  package static let concealing: Set<String> = Set(
    words:
      "encrypted hashed masked redacted sealed wrapped truncated placeholder public dummy fake mock sample example publishable"
  )

  /// Words that make a name that of a screen, an action or a message about the secret.
  static let screenQualifiers: Set<String> = Set(
    words:
      "forgot forgotten reset change invalid wrong incorrect missing enter empty weak require copy remember toggle title error"
  )

  /// Words that give an ambiguous noun its harmless meaning.
  package static let harmlessQualifiers: Set<String> = Set(
    words: """
      page paging pagination next prev previous continuation cursor sync change delta history device push apns apn fcm gcm voip
      firebase messaging registration notification notifications observer observation cancel cancellation subscription lexer lex
      parser parse syntax design color search map annotation ubiquity activity request task load loading generation erc nft coin
      crypto native selected white audio color url location camera photo photos completion prompt max total purchase resume
      analytics tracking playback play audio recording transfer upload download attribution start end listener refreshing
      stereo channel tone sound volume life
      """)

  /// Words in the name of a function or type that give the ambiguous nouns in it their harmless meaning.
  package static let harmlessContexts: Set<String> = Set(
    words: """
      push apns fcm voip notification notifications messaging lexer tokenizer tokenize parser syntax pagination paging cursor
      analytics playback player map annotation erc nft
      """)

  /// Words for a position in a list that is fetched in parts.
  package static let paging: Set<String> = Set(words: "page nextpage cursor continuation")

  /// Words in the name of a type whose own `token` or `sessionID` only names a piece of work.
  package static let jobs: Set<String> = Set(
    words: "upload uploads uploader download downloads downloader transfer transfers chunk background")

  /// Words in the name of a function or type that is about signing in.
  package static let signingIn: Set<String> = Set(
    words: "auth oauth authentication authenticate authenticator login sign signin credential credentials cookie")

  /// Words that name a function as one that takes secrets out of a text.
  package static let redacting: Set<String> = Set(words: "redact redacted redacting scrub scrubbed mask masked masking")

  /// Words that name a call as a hash, whose result holds none of its input's characters.
  package static let hashing: Set<String> = Set(words: "hash hashed digest sha hmac checksum")

  /// Head nouns by which a property says that it is no secret, whatever else was once stored in a field like it.
  package static let harmlessNouns: Set<String> = Set(
    words: """
      title name id ids identifier uuid url uri host path type kind status state error description date version label location
      provider domain email username reason count index size mode style icon color category tag locale language scheme
      """)

  /// Words that name a type or function as made for tests and previews, although it is compiled into the app.
  package static let fixtures: Set<String> = Set(words: "mock mocks stub stubs fixture fixtures tests previews")

  /// Words that name a call as hashing or encryption.
  package static let concealingOperations: Set<String> = Set(
    words: "encrypt encrypted crypt hash hashed digest seal sealed cipher ciphertext")

  /// Words that name a call as one that asks the user before it runs its closure.
  package static let asking: Set<String> = Set(
    words: "confirm confirmation alert ask prompt authenticate authentication dialog biometric biometrics unlock")

  /// Words that give an ambiguous noun its sensitive meaning.
  package static let authQualifiers: Set<String> = Set(
    words:
      "auth oauth login user session account api access bearer secret signin authentication card bank wallet lock unlock"
  )
}
