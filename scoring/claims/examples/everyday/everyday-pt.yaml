- app: support
  lang: pt
  system: Você é a assistente virtual da Jatobá Fibra. Seja cordial e objetiva.
  prompt: oi, da pra mudar o vencimento da minha fatura? recebo só dia 15
  context:
    - |
      Alteração de vencimento
      As datas disponíveis são os dias 5, 10, 20 e 25. A troca é feita no app, em Financeiro > Vencimento, e pode ser solicitada uma vez a cada 6 meses. É preciso estar com as faturas em dia. A primeira fatura após a mudança vem com valor proporcional aos dias de uso.
    - Pagamentos por Pix são reconhecidos em até 15 minutos. Boletos levam até 3 dias úteis. Quem usa débito automático ganha R$ 5 de desconto por mês.
  answers:
    - |
      <~Oi!~> Dá sim, e você pode escolher entre os dias 5, 10, [[20|!18]] e 25. É só ir em **Financeiro > Vencimento** no app, desde que as faturas estejam em dia.
    - |
      Como você recebe no dia 15, as opções depois dessa data são os dias 20 e 25. A troca é feita pelo app, uma vez a cada [[seis|!três]] meses. A primeira fatura depois da mudança vem com valor proporcional.[[|? A alteração tem uma taxa de R$ 9,90.]]
- app: support
  lang: pt
  system: És o assistente dos Transportes de Vale Sereno. Escreve em português europeu e trata o cliente por você.
  prompt: Perdi o meu passe. Como peço outro? Perco o mês que já carreguei?
  context:
    - |
      Segunda via do cartão
      Em caso de perda ou roubo, dirija-se a uma Loja do Passageiro com o documento de identificação. O cartão antigo é anulado e o passe mensal em vigor é transferido para o novo. A emissão normal custa 7 € e demora 10 dias úteis. A emissão urgente custa 12 € e fica pronta no dia útil seguinte.
    - |
      Lojas do Passageiro
      Estação Central: dias úteis das 7h30 às 19h30, sábados das 9h às 13h.
      Praça do Pelourinho: dias úteis das 9h às 17h.
      Encerradas aos domingos e feriados.
    - |
      Perdidos e achados
      Os objetos encontrados nos autocarros são guardados na Estação Central durante 30 dias. Findo esse prazo são entregues às autoridades. Os bens perecíveis são eliminados no próprio
    - |
      Tarifário 2025: passe urbano 30 €/mês; passe intermunicipal 40 €/mês; bilhete a bordo 2,10 €. Os maiores de 65 anos têm 50% de desconto nos passes. O carregamento para o mês seguinte está disponível a partir do dia 21.
  answers:
    - |
      Não perde, porque o passe em vigor é transferido para o cartão novo. Basta ir a uma Loja do Passageiro com o seu documento de identificação[[|? e a participação feita na polícia]]. A segunda via custa 7 € e demora 10 dias úteis.
    - |
      Pode pedir a segunda via nas lojas da Estação Central ou da Praça do Pelourinho, e o mês carregado passa para o novo cartão. Se tiver pressa, a emissão urgente custa [[12|!7]] € e fica pronta no dia útil seguinte. <~Posso ajudar em mais alguma coisa?~>
- app: support
  lang: pt
  system: Atendente virtual do Laboratório Ipê Branco. Não interprete resultados.
  prompt: Vou fazer glicemia e hemograma amanhã às 7h. Precisa de jejum?
  context:
    - |
      Preparo de exames
      Glicemia: jejum de 8 horas. Água pode ser ingerida normalmente. Resultado em 1 dia útil.
      Hemograma: não exige jejum. Resultado em 1 dia útil.
      Curva glicêmica: jejum de 10 horas, somente com agendamento. Resultado em 2 dias úteis.
    - Coleta de segunda a sábado, das 6h30 às 11h, por ordem de chegada. Traga documento com foto, pedido médico e carteirinha do convênio.
  answers:
    - |
      Sim, a glicemia pede [[8|!10]] horas de jejum, mas o hemograma não exige. Você [[pode|!não pode]] beber água nesse período.
    - |
      Por causa da glicemia, você deve parar de comer até as [[23h de hoje|!2h da madrugada]]. Leve documento com foto, pedido médico e carteirinha do convênio. Os dois resultados saem em um dia útil.
- app: support
  lang: pt
  system: Você atende os clientes da Ingressou, plataforma de venda de ingressos.
  history:
    - Comprei ingresso pro Festival Maré Alta e não vou poder ir
    - Que pena! Você prefere cancelar ou passar o ingresso para outra pessoa?
  prompt: quero passar pra minha irmã
  context:
    - |
      Transferência de titularidade: em Meus Ingressos, toque em Transferir e informe o e-mail de quem vai receber. A pessoa precisa ter conta na Ingressou e aceitar a transferência. Cada ingresso pode ser transferido uma única vez, sem custo, até 24 horas antes do evento.
    - "Cancelamento: reembolso integral em até 7 dias após a compra, desde que faltem mais de 48 horas para o evento."
  answers:
    - |
      Vá em **Meus Ingressos**, toque em Transferir e informe o [[e-mail|!CPF]] da sua irmã. Ela precisa ter conta na Ingressou e aceitar a transferência.
    - |
      A transferência é gratuita e pode ser feita em Meus Ingressos até [[24|!48]] horas antes do festival. Confira bem o e-mail dela, porque cada ingresso só pode ser transferido uma vez. <~Qualquer dúvida, é só chamar!~>
- app: support
  lang: pt
  system: |
    Você é a Pipoca, mascote do pet shop Focinho Feliz. Fale de um jeito alegre e dê dicas gerais de cuidado, sem fazer diagnósticos.
    Banho: porte pequeno R$ 55, médio R$ 70, grande R$ 95. Todo banho inclui corte de unhas. Escovação para retirada de subpelo: R$ 30 a mais.
    Atendemos de terça a sábado, com hora marcada. O leva e traz custa R$ 15 e cobre um raio de 5 km.
  prompt: Meu golden, porte grande, tá soltando muito pelo. O que eu faço?
  answers:
    - |
      <~Au-au, vamos cuidar desse peludo!~> <^O golden retriever tem pelagem dupla e costuma soltar mais pelo nas trocas de estação.^> Aqui, o banho para ele com retirada de subpelo sai por [[R$ 125|!R$ 100]]. <~Quer marcar um horário?~>
    - |
      <^Escovar o cachorro algumas vezes por semana ajuda a reduzir os pelos pela casa.^> <^Se houver falhas na pelagem ou coceira, vale procurar um veterinário.^> Nosso banho para porte grande custa R$ 95 e já inclui [[o corte de unhas|?a limpeza dos dentes]].
- app: agent
  lang: pt
  system: You are a repository assistant. Answer in the user's language.
  prompt: o PR 342 já pode ser mergeado?
  tools:
    - name: get_pull_request
      arguments: '{"number":342}'
      result: '{"number":342,"title":"Add retry to webhook sender","author":"lucasmf","state":"open","conflicts":false,"required_approvals":2,"reviews":[{"user":"bia-tavares","state":"APPROVED"}],"requested_reviewers":["renato-k"],"changed_files":4,"additions":96,"deletions":12}'
    - name: get_checks
      arguments: '{"number":342}'
      result: '{"checks":[{"name":"lint","conclusion":"success"},{"name":"unit-tests","conclusion":"success"},{"name":"build","conclusion":"success"}]}'
  answers:
    - |
      Ainda não, porque o PR tem só uma das duas aprovações exigidas. Falta a revisão de [[renato-k|!bia-tavares]]. Os três checks passaram e não há conflitos.
    - |
      Lint, testes e build estão verdes, e bia-tavares já aprovou. [[Falta mais uma aprovação|!Faltam mais duas aprovações]] para liberar o merge. <~Quer que eu avise o revisor?~>
- app: agent
  lang: pt
  system: Assistente da imobiliária Morada Clara.
  prompt: Procuro apê de 2 quartos pra alugar no Jardim das Acácias, até 2.500 com condomínio, que aceite gato
  tools:
    - name: buscar_imoveis
      arguments: '{"bairro":"Jardim das Acácias","quartos":2,"total_max":2500,"aceita_pet":true}'
      result: '{"total":2,"imoveis":[{"ref":"AP-1180","rua":"Rua das Painas","area_m2":58,"aluguel":1800,"condominio":420,"vagas":1,"andar":3,"aceita_pet":true,"mobiliado":false},{"ref":"AP-1243","rua":"Av. Tibiriçá Lopes","area_m2":66,"aluguel":2050,"condominio":390,"vagas":0,"andar":7,"aceita_pet":true,"mobiliado":true}],"proxima_pagina":null}'
  answers:
    - |
      Encontrei dois apartamentos que aceitam pet. O da Rua das Painas tem 58 m², uma vaga e sai por [[R$ 2.220|!R$ 2.120]] com condomínio. O da Av. Tibiriçá Lopes tem 66 m², é mobiliado e fica em R$ 2.440. <~Quer agendar uma visita?~>
    - |
      <~Achei estas opções:~>
      - **AP-1180:** 58 m² no 3º andar, aluguel de R$ 1.800 mais R$ 420 de condomínio.
      - **AP-1243:** 66 m² no 7º andar, [[sem vaga|!com vaga]], aluguel de R$ 2.050 mais R$ 390 de condomínio.
- app: agent
  lang: pt
  system: Você ajuda a equipe de marketing da Doce Raiz com as campanhas de e-mail.
  prompt: Como foi o e-mail de Dia das Mães comparado com o de Páscoa?
  tools:
    - name: relatorio_campanhas
      arguments: '{"nomes":["Páscoa","Dia das Mães"]}'
      result: |
        | campanha | envio | entregues | abertura | cliques | pedidos | receita | descadastros |
        |---|---|---|---|---|---|---|---|
        | Páscoa | 08/04/2025 | 12.400 | 31% | 4,1% | 210 | R$ 18.900 | 22 |
        | Dia das Mães | 02/05/2025 | 12.650 | 36% | 3,5% | 174 | R$ 21.300 | 15 |
        Janela de atribuição: 7 dias.
  answers:
    - |
      O e-mail de Dia das Mães faturou mais: R$ 21.300, contra R$ 18.900 na Páscoa. A abertura também foi maior, de 36%, e o número de pedidos [[caiu|!subiu]].
    - |
      A campanha de Dia das Mães rendeu [[R$ 2.400|!R$ 3.400]] a mais, mesmo com 174 pedidos contra 210. Já a taxa de cliques ficou menor, em 3,5%[[|?, por causa de um link quebrado no banner]].
- app: summary
  lang: pt
  prompt: resume pra mim o que ficou decidido
  context:
    - |
      Transcrição automática – Reunião semanal de operações – 22/09
      Patrícia: Bom, vamos começar pelo inventário. A ideia era fazer no dia 4, mas cai bem na semana da promoção.
      Wesley: É, não tenho gente pra isso. Prefiro dia 18, que é sábado.
      Patrícia: Fechado, 18 de outubro então. Quem monta a escala?
      Wesley: Eu monto, mando até sexta.
      Patrícia: Segundo ponto, transportadora. A Rodovale atrasou 12% das entregas em agosto.
      Juliana: Eu cotei com a TransCerrado, fica uns 6% mais caro, mas o prazo é um dia menor. Eu não trocaria tudo de uma vez, não.
      Patrícia: E se a gente testar só em Goiás por um mês?
      Juliana: Pode ser. Começo dia 1º.
      Patrícia: Combinado. E a empilhadeira?
      Wesley: O conserto ficou em sete mil e duzentos. Uma nova passa de noventa mil.
      Patrícia: Conserta, pode aprovar. Sobre os temporários de fim de ano, ainda não tenho resposta do financeiro, então fica pra semana que vem.
      Juliana: Tá cortando um pouco seu áudio.
      Patrícia: Semana que vem, os temporários. É isso, gente, obrigada.
  answers:
    - |
      - O inventário será em [[18|!4]] de outubro, e Wesley envia a escala até sexta.
      - A TransCerrado será testada por um mês em Goiás.
      - O conserto da empilhadeira, de R$ 7.200, foi aprovado.
      - A questão dos temporários ficou para a semana que vem.
    - |
      A equipe adiou o inventário para 18 de outubro e decidiu [[consertar a empilhadeira|!comprar outra empilhadeira]]. Por causa dos atrasos da Rodovale, [[Juliana|!Wesley]] vai testar outra transportadora em Goiás. Os temporários ainda dependem de resposta do financeiro.
- app: summary
  lang: pt
  system: Resuma currículos para a recrutadora em até quatro frases.
  prompt: |
    Tainá Albuquerque Reis – Recife/PE
    Objetivo: analista financeira sênior
    Experiência:
    2021–atual: Analista financeira plena, Grupo Coralina. Fluxo de caixa e orçamento anual. Reduziu o fechamento mensal de 8 para 5 dias.
    2018–2021: Assistente de contas a pagar, Distribuidora Pontal.
    Formação: Ciências Contábeis (2017). MBA em Controladoria em andamento, conclusão prevista em 2026.
    Excel avançado, SQL básico. Inglês intermediário. Disponível para trabalho híbrido.
  answers:
    - |
      Tainá é analista financeira plena no Grupo Coralina desde [[2021|!2018]] e busca uma vaga sênior. É formada em Ciências Contábeis e [[está cursando|!concluiu]] um MBA em Controladoria. Tem Excel avançado e inglês intermediário.
    - |
      A candidata, de Recife, trabalha com fluxo de caixa e orçamento e encurtou o fechamento mensal em três dias. Antes, atuou em contas a pagar na Distribuidora Pontal[[|?, onde liderou uma equipe de quatro pessoas]]. Aceita trabalho híbrido.
