import ShrikeModel

/// A guess that a finding rests on. This file is the one table that turns guesses into confidence.
package enum Assumption: UInt8, CaseIterable, Sendable {
  // About the path.
  case unknownCall, guessedCallee, manyImplementations, mergedObjects, sharedState, deepPath, opaqueCheck, repeatedGuess
  case guessOnLongPath
  // About the source.
  case presumedReply, outsideCaller, typedElsewhere
  // About the data.
  case clearName, likelyName, nameInContext, nameUsedAsSecret, knownByUse, weakName, weakNameInExcerpt
  case fieldIsSet, replyHoldsSecret, signInTraffic, partOfData, topicOnly, privateMessages, templateFile,
    keyMeantForQuery, shippedKeyMatters, archiveHoldsKey
  // About whether the code runs.
  case notReached, debugOnly, verboseLevel, wholeApp
  // About addresses and file names.
  case addressRequested, hostNotChosen, unknownHost, wholeLink, foreignLink, systemBrowser, handlerUnset, userMisled
  case encodedSlash, fileAddress, folderExists, notADocument, serverContent, trustedPage, unscreenedMessage
  // About what a call does.
  case calleeByName, actionByName, requestMatters, securityContext, unknownPurpose, unknownContent, itemMustStay,
    codeStolen, otherCause

  /// How much it counts against a finding. High confidence has no assumption, and a sum above 1 is low.
  var doubt: Int {
    switch self {
    case .clearName:
      0
    case .weakName, .privateMessages, .templateFile, .notReached, .debugOnly, .verboseLevel, .hostNotChosen,
      .foreignLink, .userMisled,
      .notADocument, .trustedPage, .unscreenedMessage, .itemMustStay, .codeStolen, .otherCause, .shippedKeyMatters:
      2
    default:
      1
    }
  }

  /// Whether it lets a search step from one value to another that may be unrelated.
  var joinsData: Bool {
    [.unknownCall, .guessedCallee, .manyImplementations, .mergedObjects, .sharedState, .deepPath].contains(self)
  }

  /// The guess, as a report prints it.
  package var sentence: String {
    switch self {
    case .unknownCall: "A call whose code is out of sight passes its input on."
    case .guessedCallee: "A call on a value of unknown type runs the app's only function with that signature."
    case .manyImplementations: "Of many types that implement a method, this one is used here."
    case .mergedObjects: "A property that many objects have holds this value in the object that is used here."
    case .sharedState: "Several stored properties on the path all hold this value at the right time."
    case .deepPath: "The value is in the part of a deeply nested object that is used here."
    case .opaqueCheck: "A check whose code is out of sight does not make the value safe."
    case .repeatedGuess: "One of these guesses holds at two or more places on the path."
    case .guessOnLongPath: "The data that such a guess admits is still the same after a dozen functions."
    case .presumedReply: "A decodable type that the app never fills itself is a server's reply."
    case .outsideCaller: "A caller outside these files passes a name from outside the app."
    case .typedElsewhere: "What the user types in one place is what these properties hold in another."
    case .signInTraffic: "The reply to signing in, which passes through this code, holds a token."
    case .partOfData: "This part of a sensitive value is sensitive too."
    case .addressRequested: "The address that is built here is requested."
    case .clearName: "The data is what its name says."
    case .likelyName: "A name that has other meanings too is used here for sensitive data."
    case .nameInContext: "A name with several meanings is a credential, because the code around it is about signing in."
    case .nameUsedAsSecret: "A name with several meanings is a credential, as it is elsewhere in this app."
    case .knownByUse: "The value is a secret, because the app also uses it as one."
    case .weakName: "A name with several meanings is a credential, although nothing else shows it."
    case .weakNameInExcerpt: "A name with several meanings is a credential; these few files show nothing else."
    case .fieldIsSet: "The object's sensitive field is set at this point."
    case .replyHoldsSecret: "The data holds the secret that other code reads from it."
    case .topicOnly: "The data is what the name of its file, function or type suggests."
    case .privateMessages: "Private messages and documents have to be hidden in this app."
    case .archiveHoldsKey: "The PKCS #12 archive holds a private key, and not only certificates."
    case .templateFile: "A file that is named as a sample holds a real secret."
    case .keyMeantForQuery: "The service does not hand out this key for use in addresses."
    case .shippedKeyMatters: "A key that every copy of the app holds does more harm in a server's log."
    case .notReached: "This code runs, although nothing leads to it from the app's entry points."
    case .debugOnly: "Code for debugging or tests runs in a release build."
    case .verboseLevel: "A release build keeps the messages of a logging library's lowest level."
    case .wholeApp: "These files are the whole app."
    case .hostNotChosen: "The text before the value does not already fix the host."
    case .unknownHost: "The host, which is not a constant, is outside the local network."
    case .wholeLink: "The link itself can be an address that the web view loads."
    case .foreignLink: "The link itself can lead to a site that the app does not expect."
    case .systemBrowser: "The link is not meant to be handed on to the system's browser."
    case .handlerUnset: "A handler that the app sets elsewhere is not set at this point."
    case .userMisled: "The user agrees without noticing where the address leads."
    case .encodedSlash: "The last part of an address hides an encoded slash."
    case .fileAddress: "A whole address that is taken on such a guess can be that of a file."
    case .folderExists: "A folder that is named like the text before the value exists."
    case .notADocument: "The link is not a document that the user opened."
    case .serverContent: "Someone else can choose this part of the server's content."
    case .trustedPage: "A whole page from the app's server is hostile."
    case .unscreenedMessage: "The app's check of script messages does not guard this handler."
    case .calleeByName: "A function whose code is out of sight does what its name says."
    case .actionByName: "The action is as sensitive as its name says."
    case .requestMatters: "The user would want to be asked before this request."
    case .securityContext: "The digest serves security, as the names around it suggest."
    case .unknownPurpose: "Something relies on this for security."
    case .unknownContent: "The database holds data that is worth protecting."
    case .codeStolen: "Another app intercepts the code; the `state` that is compared only stops forged replies."
    case .otherCause: "The link or message, and not a failure or another event, brings this step about."
    case .itemMustStay: "The credential should not move to the user's next device."
    }
  }
}

/// A set of assumptions, small enough for every state of the solver.
package struct Assumptions: Hashable, Sendable, ExpressibleByArrayLiteral {
  private static let slight: UInt64 = Assumptions(Assumption.allCases.filter { $0.doubt >= 1 }).bits
  private static let grave: UInt64 = Assumptions(Assumption.allCases.filter { $0.doubt >= 2 }).bits

  /// Stands for one guess, whichever it is.
  static var anyGuess: Assumptions { Assumptions(bits: 1 << Assumption.unknownCall.rawValue) }

  private(set) var bits: UInt64 = 0

  private init(bits: UInt64) {
    self.bits = bits
  }

  package init(arrayLiteral members: Assumption...) {
    self.init(members)
  }

  init(_ members: [Assumption]) {
    for member in members { insert(member) }
  }

  package var members: [Assumption] { Assumption.allCases.filter(contains) }

  package var confidence: Confidence { bits == 0 ? .high : doubt <= 1 ? .medium : .low }

  var isEmpty: Bool { bits == 0 }

  var doubt: Int { bits == 0 ? 0 : (bits & Self.slight).nonzeroBitCount + (bits & Self.grave).nonzeroBitCount }

  func contains(_ member: Assumption) -> Bool { bits & 1 << member.rawValue != 0 }

  /// Adds a member if `condition` holds.
  mutating func insert(_ member: Assumption, if condition: Bool = true) {
    if condition { bits |= 1 << member.rawValue }
  }

  static func + (first: Assumptions, second: Assumptions) -> Assumptions { Assumptions(bits: first.bits | second.bits) }

  static func - (first: Assumptions, second: Assumptions) -> Assumptions {
    Assumptions(bits: first.bits & ~second.bits)
  }
}
