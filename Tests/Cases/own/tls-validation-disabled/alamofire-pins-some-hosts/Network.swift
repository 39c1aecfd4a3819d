import Alamofire

enum Network {
  static let trust = ServerTrustManager(
    allHostsMustBeEvaluated: false,
    evaluators: ["api.example.com": PublicKeysTrustEvaluator(), "pay.example.com": PinnedCertificatesTrustEvaluator()])
  static let session = Session(serverTrustManager: trust)
}
