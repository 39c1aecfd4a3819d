import Alamofire

enum Networking {
  static let session: Session = {
    let evaluators: [String: ServerTrustEvaluating] = [  // expect: tls-validation-disabled
      "api.example.com": DisabledTrustEvaluator()
    ]
    return Session(serverTrustManager: ServerTrustManager(evaluators: evaluators))
  }()
}
