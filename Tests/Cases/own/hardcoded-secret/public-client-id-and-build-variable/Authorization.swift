import AppAuth

func request(configuration: OIDServiceConfiguration, redirect: URL) -> OIDAuthorizationRequest {
  let clientID = "4f9c2e71-0b3a-4d58-9e66-7a1c5d20fake"
  return OIDAuthorizationRequest(
    configuration: configuration, clientId: clientID, clientSecret: nil, scopes: ["openid"], redirectURL: redirect,
    responseType: "code", additionalParameters: nil)
}
