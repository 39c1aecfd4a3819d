/// The words that change what a name for sensitive data means.
enum Vocabulary {
  /// Words for what anyone may see, even of a sensitive subject.
  static let publicMatters: Set<String> = Set(
    words:
      "branch branches holiday holidays rate rates logo logos icon icons artwork faq policy terms news catalog glossary locations"
  )

  /// Words in the name of a service that hands out tokens for push notifications.
  static let pushServices: Set<String> = Set(words: "messaging fcm apns push")

  /// Words after the head noun that only say how it is held.
  static let carriers: Set<String> = Set(
    words:
      "string str data text value bytes raw base hex json list array input copy utf plain plaintext word words digits dict binding"
  )

  /// Words around the name of a text field or label.
  static let controlWords: Set<String> = Set(
    words: "field text label lbl txt tf input view entry secure textfield outlet value")

  /// Words that end the name of a storage key.
  static let keyWords: Set<String> = Set(words: "key keys")

  static let prepositions: Set<String> = Set(words: "for from with in of by at to")

  static let flagPrefixes: Set<String> = Set(
    words:
      "is has should can did will needs need use uses show shows hide allow allows enable requires require include includes was on num max min no"
  )

  /// Words that say that the secret cannot be read from the value.
  static let concealing: Set<String> = Set(
    words:
      "encrypted hashed masked redacted sealed wrapped truncated placeholder public pub dummy fake mock sample example publishable"
  )

  /// Words that make a name that of a screen, an action or a message about the secret.
  static let screenQualifiers: Set<String> = Set(
    words:
      "forgot forgotten reset change invalid wrong incorrect missing enter empty weak require copy remember toggle title error"
  )

  /// Words that give an ambiguous noun its harmless meaning.
  static let harmlessQualifiers: Set<String> = Set(
    words: """
      page paging pagination next prev previous continuation cursor sync change delta history device push apns apn fcm gcm voip
      firebase messaging registration notification notifications observer observation cancel cancellation subscription lexer lex
      parser parse syntax design color search map annotation ubiquity activity request task load loading generation erc nft coin
      crypto native selected white audio color url location camera photo photos completion prompt max total purchase resume
      analytics tracking playback play audio recording transfer upload download attribution start end listener refreshing
      stereo channel tone sound volume life
      """)

  /// Words for a position in a list that is fetched in parts.
  static let paging: Set<String> = Set(words: "page nextpage cursor continuation")

  /// Words that name a function as one that takes secrets out of a text.
  static let redacting: Set<String> = Set(words: "redact redacted redacting scrub scrubbed mask masked masking")

  /// Words that name a call as a hash, whose result holds none of its input's characters.
  static let hashing: Set<String> = Set(words: "hash hashed digest sha hmac checksum")

  /// Head nouns by which a property says that it is no secret, whatever else was once stored in a field like it.
  static let harmlessNouns: Set<String> = Set(
    words: """
      title name id ids identifier uuid url uri host path type kind status state error description date version label location
      provider domain email username reason count index size mode style icon color category tag locale language scheme
      """)

  /// Head nouns for the state that something is in.
  static let states: Set<String> = Set(words: "status type kind mode style")

  /// Words that name a call as hashing or encryption.
  static let concealingOperations: Set<String> = Set(
    words: "encrypt encrypted crypt hash hashed digest seal sealed cipher ciphertext")

  /// Words that name a call as one that asks the user before it runs its closure.
  static let asking: Set<String> = Set(
    words: "confirm confirmation alert ask prompt authenticate authentication dialog biometric biometrics unlock")

  /// Words that give an ambiguous noun its sensitive meaning.
  static let authQualifiers: Set<String> = Set(
    words:
      "auth oauth login user session account api access bearer secret signin authentication card bank wallet lock unlock"
  )

  /// Words before a noun that leave its meaning as it is.
  static let neutralQualifiers: Set<String> = Set(
    words: "my the a k new old saved stored cached current existing received fetched loaded entered get set save str")

  /// Words in the name of a function or type that give the weak names in it their harmless meaning.
  static let harmlessContexts: Set<String> = Set(
    words: """
      push apns fcm voip notification notifications messaging lexer tokenizer tokenize parser syntax pagination paging
      cursor analytics annotation erc nft
      """)

  /// Words in the name of a function or type that make a weak name of each class in it a credential.
  static func confirmingContexts(for dataClass: DataClass) -> Set<String> {
    dataClass == .password ? unlocking : dataClass == .finance ? ["bank", "payroll", "employee"] : signingIn
  }

  static let signingIn: Set<String> = Set(
    words: """
      auth oauth authentication authenticate authenticated authenticator authorize login logged signin signup
      credential credentials cookie keychain jwt otp totp
      """)

  private static let unlocking: Set<String> = signingIn.union(
    Set(words: "lock unlock passcode password security secure biometric biometrics card bank wallet vault"))

  /// Verbs that start the name of a function that returns the thing that it names.
  static let fetchingVerbs: Set<String> = Set(
    words: "get read load fetch retrieve current stored saved generate make create new decrypt valid fresh")

  /// Methods that return what is kept under their first argument.
  static let keyedReads: Set<String> = Set(words: "string data value object password")

  /// The names of the field that holds a type's whole content.
  static let contentNames: Set<String> = Set(words: "value raw string text data bytes words number no phrase")

  /// Names that say nothing about what a value is.
  static let generalNames: Set<String> = carriers.union(
    Set(words: "result response body content contents object item code key payload current wrapped param params"))

  /// Words that start or end the name of a type or function that is made for tests, although it ships.
  static let fixturePrefixes: Set<String> = Set(words: "mock mocked stub stubbed fake")
  static let fixtureSuffixes: Set<String> = Set(words: "mock mocks fixture fixtures previews")

  /// Words in the name of a function or type whose job is to log.
  static let logging: Set<String> = Set(
    words: "log logs logger logging print trace debug verbose info warn warning error track analytics breadcrumb")

  /// Words in the name of a setting that turns a developer's tool on.
  static let developerSwitches: Set<String> = Set(
    words: "debug debugging developer inspect inspectable inspector internal beta testflight")

  /// Words in the name of a type whose constants are captions or the names of keys.
  static let captionOwners: Set<String> = Set(
    words: """
      keys key identifier identifiers accessibility strings localized icon icons symbol symbols image images segue field
      fields header headers names
      """)

  /// How the name of a parameter ends that takes a file's name.
  static let fileNameEndings: [String] = [
    "filename", "relativepath", "subpath", "entrypath", "entryname", "foldername", "inputpath",
  ]

  /// Words that end the name of a constant which has one value for each stage of deployment.
  static let stages: Set<String> = Set(words: "dev development test staging prod production live")

  /// Whether the words of a name say nothing but which encoding bytes are put into or taken from.
  static func namesConversion(_ words: [String]) -> Bool {
    words.count > 1 && words.contains(where: encodings.contains)
      && words.allSatisfy { encodings.contains($0) || conversionFillers.contains($0) }
  }

  private static let encodings: Set<String> = Set(words: "hex hexa hexadecimal base utf")
  private static let conversionFillers: Set<String> = Set(words: "from to as bytes data string encoded decoded")
}
