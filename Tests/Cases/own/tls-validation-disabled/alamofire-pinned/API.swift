import Alamofire

func makeSession() -> Session {
  Session(
    serverTrustManager: ServerTrustManager(evaluators: [
      "api.example.com": PinnedCertificatesTrustEvaluator(),
      "cdn.example.com": PublicKeysTrustEvaluator(performDefaultValidation: true),
    ]))
}
